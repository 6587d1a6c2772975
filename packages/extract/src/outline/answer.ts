import { z } from 'zod';
import type { Extractor } from '../extractor.ts';
import { TEXT_FIELDS } from '../markup/replay-markup.ts';

const maybe = <T extends z.ZodType>(schema: T) => schema.nullable().default(null);

const fieldSchema = z.object({
  name: z.enum([...TEXT_FIELDS, 'url']),
  at: maybe(z.string()),
  attribute: maybe(z.string()),
  label: maybe(z.string()),
  above: maybe(z.boolean()),
  split: maybe(z.string()),
  take: maybe(z.number()),
});

const listSchema = z.object({
  from: z.enum(['markup', 'json', 'xml', 'script', 'attribute', 'flight']),
  name: maybe(z.string()),
  rows: z.string(),
  siblings: maybe(z.number()),
  fields: z.array(fieldSchema),
  next: maybe(z.string()),
});

/** An extractor, flattened: structured output allows neither open keys nor absent ones. */
export const modelAnswerSchema = z.object({ reason: z.string().default(''), list: listSchema.nullable() });

export type ModelAnswer = z.infer<typeof modelAnswerSchema>;
type ModelList = z.infer<typeof listSchema>;

/** A model says "not given" with null, "", 0 or false. */
function given(parts: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(parts).filter(([, value]) => value));
}

function markupField({ at, attribute, label, above, split, take }: ModelList['fields'][number]): unknown {
  const rest = given({ attribute, label, transforms: split && [{ split, take: take || 1 }] });
  if (at && !above && Object.keys(rest).length === 0) return at;
  return { ...given({ [above ? 'heading' : 'selector']: at }), ...rest };
}

/** The document that a model's list stands for. It is not an extractor until the schema has passed it. */
export function documentOf({
  from,
  name,
  rows,
  siblings,
  fields,
  next,
}: ModelList): Partial<Record<keyof Extractor, unknown>> {
  const rules = Object.fromEntries(
    fields.map((field) => [field.name, from === 'markup' ? markupField(field) : field.at]),
  );
  if (from !== 'markup') return { format: 1, rows: { from, rows, ...given({ name, next }), fields: given(rules) } };
  const paging = next && { by: 'link', selector: next };
  return { format: 1, rows: { from, selector: rows, ...given({ siblings }), fields: rules }, ...given({ paging }) };
}
