import { z } from 'zod';

export const identityRuleSchema = z
  .strictObject({
    /** The query parameter of a row's link that holds its id. */
    idParam: z.string().min(1).optional(),
    /** The path segment that holds the id, from 1, or back from -1. */
    idSegment: z.int().min(-20).max(20).refine(Boolean, 'segments count from 1, or back from -1').optional(),
    /** Where the id stands in a segment that also holds the title. */
    idAt: z.enum(['start', 'end']).optional(),
    /** The only query parameters that stay the same between visits. */
    keepParams: z.array(z.string().min(1)).max(20).optional(),
  })
  .refine((rule) => !(rule.idParam && rule.idSegment), 'give only one of "idParam" and "idSegment"');

export type IdentityRule = z.infer<typeof identityRuleSchema>;
