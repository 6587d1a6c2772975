import type { ReactNode } from 'react';
import { RowsPreview } from '../ui/rows-preview.tsx';
import { Notice } from '../ui/states.tsx';
import { label } from '../ui/words.ts';

/** The check that a page failed, with some of its rows as they were read. */
export function Fault({
  fault,
}: {
  fault: { rule: string; message: string; samples: { title: string }[] };
}): ReactNode {
  return (
    <>
      <Notice tone="warn">
        <strong>{label(fault.rule)}.</strong> {fault.message}
      </Notice>
      <RowsPreview name="Sample rows" rows={fault.samples} />
    </>
  );
}
