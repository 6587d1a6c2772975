import { memoise } from '../text/memoise.ts';

/** The ISO 639 code in a tag such as "en-GB" or "pt_BR". */
export const parseLanguage = memoise(
  (tag): string | null => /^[a-z]{2,3}(?=$|[-_])/.exec(tag.trim().toLowerCase())?.[0] ?? null,
);
