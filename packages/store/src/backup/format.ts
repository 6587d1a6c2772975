import { z } from 'zod';

// A backup is gzipped lines of JSON: a header; for each table its columns, then arrays of rows; and a trailer.
// A row is an array of Postgres's own text for each value, so that no type needs code here and none loses precision.

export const FORMAT = 'jobfleet-backup';
export const FORMAT_VERSION = 1;

/** The settings on which the text of a value depends. */
export const TEXT_SETTINGS = `set local datestyle = 'ISO, YMD'; set local intervalstyle = postgres;
  set local extra_float_digits = 3; set local timezone = 'UTC'`;

/** Every version of the format must keep these fields, so that any release can say why it refuses a file. */
export const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.number(),
  release: z.string(),
  createdAt: z.string(),
  migrations: z.array(z.string()).min(1),
});

export const markerSchema = z.union([
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ rows: z.number(), sequences: z.record(z.string(), z.string().regex(/^-?\d+$/)) }),
]);

export type Header = z.infer<typeof headerSchema>;
export type Marker = z.infer<typeof markerSchema>;

/** The number of rows of each table. */
export type Tally = Record<string, number>;

export const totalOf = (tally: Tally): number => Object.values(tally).reduce((sum, rows) => sum + rows, 0);
