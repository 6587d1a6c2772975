// The parts that reply schemas are built from. Services write a missing value as null, "", {} or nothing at all, and
// an id as a number or a string, so only what a row cannot do without is strict.
import * as z from 'zod';

function toText(value: unknown): string | undefined {
  if (typeof value === 'number') return String(value);
  return (typeof value === 'string' && value.trim()) || undefined;
}

function toAmount(value: unknown): number | undefined {
  const amount = Number(toText(value));
  return amount > 0 && Number.isFinite(amount) ? amount : undefined;
}

/** Trimmed text, if there is any. */
export const text = z.unknown().transform(toText).optional();

/** Trimmed text that must be there: an id or a title. */
export const required = z.unknown().transform(toText).pipe(z.string());

/** A positive number, if there is one. Services write 0 for "not given". */
export const amount = z.unknown().transform(toAmount).optional();

export const flag = z.boolean().nullish().catch(undefined);

export const count = z.number().int().nonnegative();

/** A reply's jobs. `readRows` parses each, so that one odd entry does not cost the board. */
export const entries = z.array(z.unknown());

/** An object that may be missing. */
export function maybe<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.object(shape).nullish().catch(undefined);
}

/** A list that may be missing. */
export function listOf<T>(item: z.ZodType<T>) {
  return z.array(item).catch(() => []);
}

/** A list that is written as its item when it has only one, as in XML and schema.org. */
export function oneOrMany<T>(item: z.ZodType<T>) {
  return z.preprocess((value) => [value ?? []].flat(), listOf(item)).default([]);
}

export const labelled = maybe({ label: text });

export const named = maybe({ name: text });
