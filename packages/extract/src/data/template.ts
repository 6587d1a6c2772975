import { follow, parsePath, type Spot, type Step } from './path.ts';

interface Slot {
  /** The fixed text in front of the value. */
  before: string;
  steps: Step[];
  slug: boolean;
}

/** A field's recipe: a bare path, or text with `{path}` slots. */
export type Recipe = { steps: Step[] } | { slots: Slot[]; after: string };

/** No field has a use for more values than this, and the bound keeps a list shared by all rows cheap. */
const MAX_VALUES = 100;
const SLOT = /(?<!\\)\{((?:\\.|[^\\{}|])*)(\|slug)?\}/gs;

export function parseRecipe(text: string): Recipe | undefined {
  const slots: Slot[] = [];
  let end = 0;
  for (const match of text.matchAll(SLOT)) {
    const steps = parsePath(match[1] ?? '');
    if (!steps) return undefined;
    slots.push({ before: text.slice(end, match.index), steps, slug: Boolean(match[2]) });
    end = match.index + match[0].length;
  }
  if (slots.length > 0) return { slots, after: text.slice(end) };
  const steps = parsePath(text);
  return steps && { steps };
}

export function slugOf(text: string): string {
  const bare = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return bare.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? '';
}

export function valuesAt(spot: Spot, steps: Step[]): unknown[] {
  const values: unknown[] = [];
  for (const { value } of follow([spot], steps, MAX_VALUES))
    if (Array.isArray(value)) values.push(...value.slice(0, MAX_VALUES - values.length));
    else if (values.length < MAX_VALUES) values.push(value);
  return values;
}

function slotText(spot: Spot, { steps, slug }: Slot): string {
  const [value] = valuesAt(spot, steps);
  const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
  return slug ? slugOf(text) : text;
}

/** A link needs every slot. A value in the query is escaped; one in the path may hold several segments. */
function fillLink(spot: Spot, slots: Slot[]): string {
  let link = '';
  for (const slot of slots) {
    const text = slotText(spot, slot);
    if (!text) return '';
    link += slot.before;
    const inQuery = link.includes('?') && link.endsWith('=');
    link += inQuery ? encodeURIComponent(text.toWellFormed()) : text;
  }
  return link;
}

/** An empty slot is left out together with its separator. */
function fillText(spot: Spot, slots: Slot[]): string {
  return slots.reduce((filled, slot, index) => {
    const text = slotText(spot, slot);
    return text ? filled + (filled || index === 0 ? slot.before : '') + text : filled;
  }, '');
}

export function cook(recipe: Recipe, spot: Spot, isLink: boolean): unknown[] {
  if ('steps' in recipe) return valuesAt(spot, recipe.steps);
  const text = (isLink ? fillLink : fillText)(spot, recipe.slots);
  return text ? [text + recipe.after] : [];
}
