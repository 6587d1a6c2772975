import { Option } from 'commander';
import type { Encoder } from './encoder.ts';

/** An encoder is loaded when it is used, which keeps its libraries out of start-up. */
export type LoadEncoder = () => Promise<Encoder>;

/** What `--format` takes. */
export const FORMATS = {
  table: async () => (await import('./encode-table.ts')).encodeTable,
  json: async () => (await import('./encode-json.ts')).encodeJson,
  jsonl: async () => (await import('./encode-json.ts')).encodeJsonLines,
  csv: async () => (await import('./encode-csv.ts')).csvEncoder(),
} satisfies Record<string, LoadEncoder>;

export type Format = keyof typeof FORMATS;

/** What `--out` takes, by extension. */
export const FILE_FORMATS: Record<string, LoadEncoder> = {
  '.csv': async () => (await import('./encode-csv.ts')).csvEncoder({ spreadsheet: true }),
  '.tsv': async () => (await import('./encode-csv.ts')).csvEncoder({ spreadsheet: true, delimiter: '\t' }),
  '.json': FORMATS.json,
  '.jsonl': FORMATS.jsonl,
};

export function formatOption(): Option {
  return new Option('--format <format>', 'how to print the result').choices(Object.keys(FORMATS)).default('table');
}
