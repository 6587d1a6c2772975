import { readSettings } from '@jobfleet/core';
import { type Diagnosis, diagnose } from '@jobfleet/harvest/doctor/diagnose';
import { type Format, fields, terminalLines, writeChunks, writeListing } from '../output/index.ts';

const columns = fields<Diagnosis>('part', 'status', 'detail', 'fix');

/** A table would shorten the fixes to fit the terminal. */
function linesOf({ part, status, detail, fix }: Diagnosis): string {
  const lead = `${part.padEnd(11)}${status.padEnd(9)}`;
  return terminalLines(`${lead}${detail}\n${fix ? `${' '.repeat(lead.length)}${fix}\n` : ''}`);
}

export async function runDoctor({ format }: { format: Format }): Promise<void> {
  const found = await diagnose(readSettings());
  if (format === 'table') await writeChunks(found.map(linesOf), process.stdout);
  else await writeListing(found, { table: columns, flat: columns }, format);
  if (found.some(({ status }) => status === 'broken')) process.exitCode = 1;
}
