import { useMutation } from '@tanstack/react-query';
import { Eye, Save } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { call } from '../api/client.ts';
import { useAction } from '../api/hooks.ts';
import { Act } from '../ui/buttons.tsx';
import { RowsPreview } from '../ui/rows-preview.tsx';
import { Failure, Notice } from '../ui/states.tsx';
import { counted } from '../ui/words.ts';
import { Fault } from './fault.tsx';

/** Edits a document. It can be saved only once this very text has passed the checks on a real page. */
export function Editor({ id, document, kept }: { id: string; document: object; kept: boolean }): ReactNode {
  const original = JSON.stringify(document, null, 2);
  const [text, setText] = useState(original);
  const save = useAction('POST /extractors/:id/versions');
  const preview = useMutation({
    mutationFn: async (page: 'live' | 'kept') =>
      call('POST /extractors/:id/preview', { id, page, document: JSON.parse(text) }),
  });
  const result = preview.data;

  function edit(edited: string): void {
    setText(edited);
    preview.reset();
  }

  return (
    <>
      <textarea
        className="code"
        aria-label="Extractor document"
        spellCheck={false}
        rows={16}
        value={text}
        onChange={({ target }) => edit(target.value)}
      />
      <div className="row">
        <Act icon={Eye} busy={preview.isPending} onClick={() => preview.mutate('live')}>
          Preview on the live page
        </Act>
        {kept && (
          <Act icon={Eye} busy={preview.isPending} onClick={() => preview.mutate('kept')}>
            On the kept page
          </Act>
        )}
        {result && !result.fault && text !== original && (
          <Act
            primary
            icon={Save}
            busy={save.isPending}
            onClick={() => save.mutate({ id, document: JSON.parse(text) })}
          >
            Save as a new version
          </Act>
        )}
      </div>
      <Failure of={[preview, save]} />
      {result?.fault && <Fault fault={result.fault} />}
      {result && !result.fault && (
        <>
          <Notice tone="good">{counted(result.rows.length, 'row')}, and every check passes.</Notice>
          <RowsPreview name="Rows" rows={result.rows} />
        </>
      )}
    </>
  );
}
