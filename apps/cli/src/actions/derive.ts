import { counted } from '@jobfleet/core';
import { type RederiveProgress, rederiveAll } from '@jobfleet/store/jobs/index';
import { progressLine } from '../progress.ts';
import { say } from '../say.ts';
import { withStore } from '../with-store.ts';

export async function runDerive(): Promise<void> {
  const line = progressLine(
    ({ done, total }: RederiveProgress) => `${done.toLocaleString('en')} of ${counted(total, 'posting')}`,
  );
  const { done, merged } = await withStore((db) => rederiveAll(db, line.show)).finally(line.clear);
  say(`Derived the jobs of ${counted(done, 'posting')} again, which merged ${counted(merged, 'job')}.`);
}
