import type { Figure } from './figures.ts';
import type { PayTerm } from './vocabulary.ts';

/** One figure alone is both ends. */
export type Range = [low: Figure, high: Figure];

/** An upper end more than this many times the lower is some other number. */
const WIDEST_RANGE = 25;
const LONGEST_LINK = 3;
/** After these, what follows is an addition to the amount and not its name: "$90,000 with equity". */
const ADDITIONS =
  /^(?:[,(/]|with|including|incl|inclusive|excluding|before|depending|based|mit|inkl|avec|con|com|mas|mais|piu|met|or)$/;

export function amountOf({ number, factor }: Figure): number {
  return Math.round(number * factor * 100) / 100;
}

/** What the words right after an amount call it, as in "$5,000 sign-on bonus". */
export function nameAfter(after: PayTerm[]): 'pay' | 'otherMoney' | 'count' | undefined {
  if (after[0]?.role === 'count') return 'count';
  for (const { role, text } of after.slice(0, 4)) {
    if (role === 'pay' || role === 'otherMoney') return role;
    if (role === 'range' || role === 'stop' || ADDITIONS.test(text)) break;
  }
  return undefined;
}

/** Lends a multiplier that is written once to both ends: "60-100k", "80k-100", "$80-100,000". */
function withSharedFactor(low: Figure, high: Figure): Range {
  const [lent, widest] = high.factor > 1 ? [high.factor, WIDEST_RANGE] : [1000, 3];
  const ratio = amountOf(high) / (low.number * lent);
  if (low.factor === 1 && ratio >= 1 && ratio <= widest && (high.factor > 1 || low.number < 1000))
    return [{ ...low, factor: lent }, high];
  const lacksFactor = high.factor === 1 && amountOf(high) < amountOf(low) && high.number >= low.number;
  return [low, lacksFactor ? { ...high, factor: low.factor } : high];
}

function contradict(a: Figure, b: Figure): boolean {
  if (a.period && b.period && a.period !== b.period) return true;
  return typeof a.currency === 'string' && typeof b.currency === 'string' && a.currency !== b.currency;
}

/** Ends that are far apart: "from $136,000 in our lowest market up to $222,200", "Min $50,000 Max $70,000". */
function areNamedEnds(before: PayTerm[], between: PayTerm[]): boolean {
  const opens = before.some(({ role }) => role === 'from');
  const closes = between.slice(-3).some(({ role, text }) => role === 'upTo' || /^(?:to|mid|midpoint)$/.test(text));
  return opens && closes && !between.some(({ role }) => role === 'otherMoney' || role === 'count');
}

function areLinked(low: Figure, high: Figure, terms: PayTerm[]): boolean {
  const between = terms.slice(low.end, high.start).filter(({ role }) => role !== 'aside');
  const isLink = ({ role, text }: PayTerm) =>
    role === 'range' || role === 'upTo' || (text === '/' && low.currency === high.currency);
  const isPlain =
    between.length <= LONGEST_LINK &&
    between.some(isLink) &&
    between.every((term) => isLink(term) || term.role === 'from');
  if (isPlain && !between.some(({ text }) => text === 'and')) return true;
  const isOtherMoney = nameAfter(terms.slice(high.end, high.end + 4)) === 'otherMoney';
  return !isOtherMoney && (isPlain || areNamedEnds(terms.slice(Math.max(0, low.start - 4), low.start), between));
}

function extended([low, last]: Range, next: Figure, terms: PayTerm[]): Range | null {
  if (contradict(last, next) || !areLinked(last, next, terms)) return null;
  const range = withSharedFactor(low, next);
  const [from, to] = [amountOf(range[0]), amountOf(range[1])];
  return to >= from && (from === 0 || to <= from * WIDEST_RANGE) ? range : null;
}

/** Joins figures into ranges. Of minimum, midpoint and maximum, the outer two remain. */
export function joinRanges(figures: Figure[], terms: PayTerm[]): Range[] {
  const ranges: Range[] = [];
  for (const figure of figures) {
    const last = ranges.at(-1);
    const longer = last && extended(last, figure, terms);
    if (longer) ranges[ranges.length - 1] = longer;
    else ranges.push([figure, figure]);
  }
  return ranges;
}
