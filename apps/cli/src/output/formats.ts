import { EXPORT_FORMATS, type LoadEncoder } from '@jobfleet/export/formats';
import { Option } from 'commander';

export type { LoadEncoder };

/** What `--format` takes. */
export const FORMATS = {
  table: async () => (await import('./encode-table.ts')).encodeTable,
  json: EXPORT_FORMATS.json.load,
  jsonl: EXPORT_FORMATS.jsonl.load,
  csv: async () => (await import('@jobfleet/export/encode-csv')).csvEncoder(),
} satisfies Record<string, LoadEncoder>;

export type Format = keyof typeof FORMATS;

/** What `--out` takes, by extension. */
export const FILE_FORMATS: Record<string, LoadEncoder> = Object.fromEntries(
  Object.entries(EXPORT_FORMATS).map(([name, { load }]) => [`.${name}`, load]),
);

export function formatOption(): Option {
  return new Option('--format <format>', 'how to print the result').choices(Object.keys(FORMATS)).default('table');
}
