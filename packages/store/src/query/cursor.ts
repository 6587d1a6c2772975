import { type JobSort, UsageError } from '@jobfleet/core';
import { z } from 'zod';

/** A job's place in an order: its tier of relevance or its sorted value, then its id. */
export interface Position {
  rank: string | number;
  id: number;
}

const RANKS: Partial<Record<JobSort, z.ZodType<string | number>>> = {
  posted: z.iso.date(),
  pay: z.number(),
  title: z.string(),
  company: z.string(),
};

export const writeCursor = (sort: JobSort, { rank, id }: Position): string =>
  Buffer.from(JSON.stringify([sort, rank, id])).toString('base64url');

export function readCursor(sort: JobSort, cursor: string): Position {
  const schema = z.tuple([z.literal(sort), RANKS[sort] ?? z.int().nonnegative(), z.int().nonnegative()]);
  try {
    const [, rank, id] = schema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
    return { rank, id };
  } catch {
    throw new UsageError('That cursor is not from this query. Pass the last nextCursor as it is, or leave it out.');
  }
}
