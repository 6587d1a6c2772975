import { z } from 'zod';

const address = z.url({ protocol: /^https?$/ }).max(20_000);
/** The keys that lead to a value in a JSON reply. `-1` is the last item of a list. */
const keys = z.array(z.string().max(200)).max(12);
const at = keys.refine(
  ([part, key]) =>
    key !== undefined && (part === 'query' || part === 'body' || (part === 'path' && /^\d\d?$/.test(key))),
  'Name a place in the request, such as ["query", "page"] or ["body", "variables", "after"].',
);

export const apiRuleSchema = z.strictObject({
  /** The page whose scripts make this call. The call is good for no other. */
  page: address,
  /** For the first rows. */
  request: z.strictObject({
    url: address,
    method: z.enum(['GET', 'POST']).optional(),
    headers: z.record(z.string().regex(/^[a-z\d_-]+$/), z.string().max(2000)).optional(),
    body: z.string().max(100_000).optional(),
  }),
  /** Set when the rows come as a piece of HTML: where it is in the JSON reply, or `[]` for the whole reply. */
  fragment: keys.optional(),
  /** How many rows the first reply had. */
  size: z.int().min(1),
  paging: z
    .discriminatedUnion('by', [
      z.strictObject({ by: z.enum(['page', 'offset']), at, first: z.int().min(0) }),
      z.strictObject({ by: z.literal('cursor'), at, from: keys }),
    ])
    .optional(),
  /** Where the reply says whether more follows. */
  more: keys.optional(),
});

export type ApiRule = z.infer<typeof apiRuleSchema>;
export type ApiPaging = NonNullable<ApiRule['paging']>;
