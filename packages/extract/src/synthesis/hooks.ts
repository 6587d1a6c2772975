import type { Element } from 'domhandler';
import { classesOf, splitCamelCase } from '../dom/names.ts';
import { HEADING } from '../dom/tree.ts';
import { JOBS } from '../words/topics.ts';

/** A simple selector, and how likely it is to break or to catch the wrong thing: the lower the better. */
export interface Hook {
  css: string;
  cost: number;
}

export const COST = {
  named: 2,
  forJobs: -1,
  heading: 2.5,
  module: 3,
  meaningfulTag: 3,
  role: 3.5,
  tag: 4.5,
  utility: 5.5,
  position: 6,
  generated: 7,
};

const PLAIN = /^[a-z_][\w-]*$/i;
const TEST_HOOK =
  /^(?:itemprop|data-at|data-(?:test|qa|cy|automation|ui|field|label|th|ph-at-id|hook|component|role)[a-z-]*)$/;
const MARKER = /^data-[a-z-]*(?:job|posting|vacancy|position|offer)[a-z-]*$/;
/** Classes that say how a row stands today, or where in the list. */
const STATE =
  /(?:^|[-_])(?:odd|even|first|last|active|current|selected|open|closed|collapsed|expanded|featured|highlight(?:ed)?|sponsored|vip|gold|top|paid|pinned|sticky|urgent|hot|unread|viewed|saved|premium|promoted|organic|new|visited|seen|on|off|alt|show|hidden|visible|loaded|animated)(?:$|[-_\d])|^(?:is|has|ng|aos|status|category|tag)-|^job[-_](?:type|listing_[a-z]+)-/i;
const UTILITY =
  /^(?:[mp][trblxyse]?|[wh]|min|max|gap|space|text|font|fs|fw|lh|bg|border|rounded|shadow|flex|grid|col|cols|d|align|items|justify|self|order|leading|tracking|overflow|z|top|left|right|bottom|inset|opacity|transition|duration|cursor|divide|line|whitespace|float|pull|tw|u|uk|no|g|span|small|medium|large)(?:-|$)|^(?:block|inline|inline-block|inline-flex|relative|absolute|group|truncate|underline|uppercase|container|row|column|columns|clearfix|cf|grow|shrink|bold|center|wrapper|inner|full|left|right|blue|red|green|white|black|gr[ae]y|dark|light|sr-only|left-text|link|h[1-6])$/;
const CSS_MODULE = /^([a-z][\w-]*?[a-z]_{2,3}|_[a-z][a-z-]{2,}_)[\w-]{5,9}$/i;
const HASH = /\d|[A-Z].*[A-Z]|^[A-Z]|[A-Z].?$/;
const GENERATED =
  /^(?:css|sc|jsx|jss|svelte|emotion|astro|framer|makeStyles)-|^jss\d|^_|\d{3}|\d[a-z]+\d|[a-z]\d+[a-z]{2}|^[a-z]{0,3}(?:[A-Z]+[a-z]{0,2}){2,}$/;
const MEANINGFUL_TAGS = new Set(['a', 'article', 'time', 'address', 'summary', 'details', 'dt', 'strong']);

function namedCost(name: string): number {
  const words = splitCamelCase(name);
  return COST.named + (JOBS.in(words) ? COST.forJobs : 0) + (name.includes('--') ? 1.5 : 0) + name.length / 100;
}

function classHook(name: string, index: number): Hook | undefined {
  if (!PLAIN.test(name) || STATE.test(name)) return undefined;
  const [, stem = ''] = CSS_MODULE.exec(name) ?? [];
  if (stem && HASH.test(name.slice(stem.length))) return { css: `[class*="${stem}"]`, cost: COST.module };
  if (UTILITY.test(name)) return { css: `.${name}`, cost: COST.utility };
  if (/[-_]\d+$/.test(name) && /\d{3}/.test(name)) return undefined;
  const cost = GENERATED.test(name) ? COST.generated : namedCost(name) + (/\d/.test(name) ? 3 : 0);
  return { css: `.${name}`, cost: cost + Math.min(index, 3) * 0.3 };
}

function attributeHook(name: string, value: string): Hook | undefined {
  if (name === 'itemtype' && value.endsWith('JobPosting')) return { css: '[itemtype$="JobPosting"]', cost: 0.5 };
  if (name === 'role' && /^(?:list|listitem|row|article|heading)$/.test(value))
    return { css: `[role="${value}"]`, cost: COST.role };
  if (TEST_HOOK.test(name) && /^\p{L}[\p{L} _.:-]{1,50}$/u.test(value) && !STATE.test(value))
    return { css: `[${name}="${value}"]`, cost: namedCost(value) - 0.3 };
  if (MARKER.test(name)) return { css: `[${name}]`, cost: COST.named };
  if (name !== 'id' || !PLAIN.test(value)) return undefined;
  if (!/\d/.test(value) && !GENERATED.test(value)) return { css: `#${value}`, cost: namedCost(value) };
  const [, before, after] = /^([a-z_-]{4,})?.*?([a-z_-]{6,})?$/i.exec(value.slice(0, 100)) ?? [];
  if (after) return { css: `[id$="${after}"]`, cost: COST.role };
  return before ? { css: `[id^="${before}"]`, cost: COST.role } : undefined;
}

export function tagHook({ name }: Element): Hook {
  if (!PLAIN.test(name)) return { css: '*', cost: COST.generated };
  if (name.includes('-')) return { css: name, cost: namedCost(name) };
  if (HEADING.test(name)) return { css: name, cost: COST.heading };
  return { css: name, cost: MEANINGFUL_TAGS.has(name) ? COST.meaningfulTag : COST.tag };
}

const known = new WeakMap<Element, Hook[]>();

/** The ways to name an element, cheapest first. Its tag is one of them. */
export function hooksOf(element: Element): Hook[] {
  const hooks =
    known.get(element) ??
    [
      ...classesOf(element).slice(0, 20).map(classHook),
      ...Object.entries(element.attribs).map(([name, value]) => attributeHook(name, value)),
      tagHook(element),
    ]
      .filter((hook) => hook !== undefined)
      .sort((a, b) => a.cost - b.cost);
  known.set(element, hooks);
  return hooks;
}

export function isTag({ css }: Hook): boolean {
  return !/^[.#[]/.test(css);
}

/** The hooks that all of these elements have. */
export function sharedHooks(elements: readonly Element[]): Hook[] {
  const [first, ...others] = new Set(elements);
  return (first ? hooksOf(first) : []).filter(({ css }) =>
    others.every((other) => hooksOf(other).some((hook) => hook.css === css)),
  );
}

/** Each selector once, at its lowest cost, cheapest first. */
export function cheapestFirst(hooks: Hook[]): Hook[] {
  const seen = new Set<string>();
  return hooks.toSorted((a, b) => a.cost - b.cost).filter(({ css }) => !seen.has(css) && seen.add(css));
}
