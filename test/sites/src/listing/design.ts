import { cycle, seededRandom } from '../random.ts';
import type { Language } from './chrome-words.ts';

const LAYOUTS = ['cards', 'list', 'table', 'grouped'] as const;
const NAMINGS = ['plain', 'bem', 'hashed'] as const;
const PAGERS = ['next', 'numbered', 'both'] as const;
const PAGINGS = ['page', 'offset', 'path'] as const;
/** Five long, so that layouts, namings and languages meet in every combination over 60 seeds. */
const LANGUAGES: Language[] = ['en', 'en', 'en', 'de', 'fr'];
const BLOCKS = ['job', 'vacancy', 'opening', 'position', 'result', 'posting', 'role'];

const PARTS = [
  'list',
  'row',
  'group',
  'title',
  'facts',
  'company',
  'location',
  'department',
  'type',
  'pay',
  'date',
  'total',
  'pager',
  'next',
  'text',
] as const;

/** Everything about a site's markup that its seed decides. */
export interface Design {
  layout: (typeof LAYOUTS)[number];
  naming: (typeof NAMINGS)[number];
  /** A next link, page numbers, or both. */
  pager: (typeof PAGERS)[number];
  /** `/jobs?page=2`, `/jobs?offset=25` or `/jobs/page/2`. */
  paging: (typeof PAGINGS)[number];
  language: Language;
  /** Whether detail pages carry a JobPosting. */
  jsonLd: boolean;
  hue: number;
  classes: Record<(typeof PARTS)[number], string>;
}

/** Seeds 0 to 3 give cards, a list, a table and groups; neighbouring seeds share no layout and no class name. */
export function designFor(seed: number, fixed: Partial<Design> = {}): Design {
  const random = seededRandom(seed);
  const naming = fixed.naming ?? cycle(NAMINGS, seed);
  const block = cycle(BLOCKS, seed);
  const className = {
    plain: (part: string) => `${block}-${part}`,
    bem: (part: string) => `c-${block}s__${part}`,
    hashed: () => `css-${random.below(10)}${random.token(3)}${random.below(10)}${random.token(2)}`,
  }[naming];
  return {
    layout: cycle(LAYOUTS, seed),
    naming,
    pager: random.pick(PAGERS),
    paging: random.pick(PAGINGS),
    language: cycle(LANGUAGES, seed),
    jsonLd: random.below(2) === 0,
    hue: random.below(360),
    classes: Object.fromEntries(PARTS.map((part) => [part, className(part)])) as Design['classes'],
    ...fixed,
  };
}
