import { z } from 'zod';

const text = z.string().min(1).max(100);

export const transformSchema = z.union([
  z.strictObject({
    split: text,
    take: z.int().min(-20).max(20).refine(Boolean, 'parts count from 1, or back from -1'),
  }),
  z.strictObject({ after: text }),
  z.strictObject({ before: text }),
  z.literal('quoted'),
]);

export type Transform = z.infer<typeof transformSchema>;

/** Empty when the text has no such part. */
export function applyTransform(value: string, transform: Transform): string {
  if (transform === 'quoted') return /["']([^"']+)["']/.exec(value)?.[1] ?? '';
  if ('split' in transform) {
    const { split, take } = transform;
    return value.split(split).at(take > 0 ? take - 1 : take) ?? '';
  }
  if ('before' in transform) return value.split(transform.before, 1)[0] ?? '';
  const at = value.indexOf(transform.after);
  return at < 0 ? '' : value.slice(at + transform.after.length);
}

const SEPARATORS = new Set(' |·•,;:/–—-›»→・：｜');

/** Drops the marks or brackets that set a value off from its neighbours. */
export function trimSeparators(value: string): string {
  let [start, end] = [0, value.length];
  while (start < end && SEPARATORS.has(value.charAt(start))) start++;
  while (end > start && SEPARATORS.has(value.charAt(end - 1))) end--;
  const trimmed = value.slice(start, end);
  return /^\([^()]*\)$/.test(trimmed) ? trimmed.slice(1, -1) : trimmed;
}
