import { importFile } from '@jobfleet/harvest/import/import-file';
import { expect, test } from 'vitest';
import { useApi } from '../../../../test/e2e/kit/use-api.ts';
import { useFile } from '../../../../test/user-files.ts';

test('an hourly wage keeps its cents, and a job in two countries is found under both', async () => {
  const { api, engine } = await useApi({ work: false });
  const path = await useFile('rows.csv', 'title,location,salary\nCook,Mexico; Spain,$21.75/hr\nBaker,Norway,');
  await importFile(engine.store.db, { path }, { onBadRow: ({ fault }) => expect.unreachable(fault) });
  for (const country of ['MX', 'ES'])
    expect((await api.get(`/jobs?country=${country}`)).jobs).toMatchObject([
      { title: 'Cook', salary: { min: 21.75, period: 'hour' } },
    ]);
});
