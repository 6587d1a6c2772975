import { DEFAULT_RUN_OPTIONS } from '@jobfleet/core';
import { expect, test } from 'vitest';
import { useEngine } from '../../../../test/use-engine.ts';
import { useFile } from '../../../../test/user-files.ts';
import { startImportChecks } from '../history/upkeep.ts';
import { importFile } from '../import/import-file.ts';
import { finishRun } from './finish-run.ts';

test("looks at an import's pages that reach their deadline close nothing", async () => {
  const { db, sql } = await useEngine();
  const path = await useFile('old.csv', 'title,url,seenAt\nCook,http://127.0.0.1/jobs/1,2020-01-01');
  await importFile(db, { path }, { onBadRow() {} });
  for (const _ of ['first', 'second']) {
    await sql('update jobfleet.postings set checked_at = null');
    const [runId] = await startImportChecks(db, 1, { options: DEFAULT_RUN_OPTIONS, urgent: false, attended: true });
    await finishRun(db, runId, { reason: 'deadline', message: 'The run reached its deadline.' });
  }
  expect(await sql('select close_reason from jobfleet.postings')).toEqual([{ close_reason: null }]);
});
