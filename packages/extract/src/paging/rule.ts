import { z } from 'zod';
import { selectorSchema } from '../dom/selector.ts';

const param = z.string().min(1).max(100);

export const pagingRuleSchema = z.discriminatedUnion('by', [
  /** Without a selector, the pager is looked for on each page. */
  z.strictObject({ by: z.literal('link'), selector: selectorSchema.optional() }),
  /** `first` is the number of the page that an address without the parameter shows; 1 unless given. */
  z.strictObject({ by: z.literal('page'), param, first: z.int().min(0).optional() }),
  z.strictObject({ by: z.literal('offset'), param }),
  z.strictObject({ by: z.literal('none') }),
]);

export type PagingRule = z.infer<typeof pagingRuleSchema>;
