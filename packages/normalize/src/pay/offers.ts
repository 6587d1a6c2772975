import type { PayPeriod } from '@jobfleet/core';
import { type Figure, findFigures, surerCurrency } from './figures.ts';
import { amountOf, joinRanges, nameAfter } from './ranges.ts';
import type { Currency, PayTerm } from './vocabulary.ts';

/** An amount or a range, with what the words around it say. */
export interface Offer {
  min: number | null;
  max: number | null;
  currency: Currency | undefined;
  /** `odd` is a period that a salary cannot hold, such as a fortnight. */
  period: PayPeriod | 'odd' | undefined;
  /** Whether the period is written hard against the amount. */
  hasOwnPeriod: boolean;
  isRange: boolean;
  hasMultiplier: boolean;
  /** Whether it is the first thing in its sentence. */
  leads: boolean;
  /** How many words of its sentence say nothing that is known of pay. */
  otherWords: number;
  /** What the nearest telling word says that this is. */
  subject: 'pay' | 'otherMoney' | 'count' | undefined;
}

/** A range with the rest of its sentence on either side and the line above it, each nearest word first. */
interface Setting {
  low: Figure;
  high: Figure;
  before: PayTerm[];
  after: PayTerm[];
  label: PayTerm[];
}

const WORDS_IN_VIEW = 40;
const WORDS_NEARBY = 8;
const SMALL_WORDS = /^(?:at|of|is|de|von)$/;

function isOtherWord({ text, role, currency, period, noun }: PayTerm): boolean {
  return !(role ?? currency ?? period ?? noun) && /^\p{L}{2}/u.test(text);
}

function upToStop(terms: PayTerm[]): PayTerm[] {
  const stop = terms.findIndex(({ role }) => role === 'stop');
  return stop < 0 ? terms : terms.slice(0, stop);
}

function findSettings(terms: PayTerm[]): Setting[] {
  const ranges = joinRanges(findFigures(terms), terms);
  return ranges.map(([low, high], index) => {
    const earlier = terms.slice(Math.max(0, low.start - WORDS_IN_VIEW), low.start).reverse();
    const before = upToStop(earlier);
    const hasLabel = before.length <= 4 && earlier[before.length]?.text === '¶';
    const label = hasLabel ? upToStop(earlier.slice(before.length + 1)).slice(0, WORDS_NEARBY) : [];
    const end = Math.min(high.end + WORDS_NEARBY, ranges[index + 1]?.[0].start ?? terms.length);
    return { low, high, before, after: upToStop(terms.slice(high.end, end)), label };
  });
}

function boundsOf({ low, high, before, after }: Setting): Pick<Offer, 'min' | 'max'> {
  const [min, max] = [amountOf(low), amountOf(high)];
  if (low !== high) return { min: min || null, max };
  const tellsNothing = ({ role, period, text }: PayTerm) =>
    role === 'aside' || role === 'pay' || period || SMALL_WORDS.test(text);
  const lead = before.slice(0, 4).find((term) => !tellsNothing(term));
  const next = after[0];
  // Japanese leaves a range open with a wave: "～500万円", "28万円～".
  const isWave = (term: PayTerm | undefined) => term?.text === '~' || term?.text === '〜';
  if (lead?.role === 'upTo' || next?.role === 'orLess' || (isWave(lead) && low.factor === 1e4))
    return { min: null, max };
  const isOpen =
    high.orMore ||
    next?.role === 'orMore' ||
    isWave(next) ||
    lead?.role === 'from' ||
    before.some(({ isLeast }) => isLeast);
  return { min, max: isOpen ? null : max };
}

/** The first period among the terms; `back` is the step from a term to the one written before it. */
function periodIn(terms: PayTerm[], back: 1 | -1): Offer['period'] {
  for (const [at, { role, period, noun }] of terms.entries()) {
    const previous = terms[at + back];
    if (role === 'oddPeriod') return 'odd';
    if (period || (noun && (previous?.role === 'per' || previous?.text === 'a'))) return period ?? noun;
  }
  return undefined;
}

function periodNearby({ before, after, label }: Setting): Offer['period'] {
  const other = after.findIndex(({ role }) => role === 'otherMoney');
  const later = other < 0 ? after : after.slice(0, Math.max(0, other - 1));
  // Korean and Japanese put a bare noun first: "월 300만원".
  const bare = /[\p{sc=Han}\p{sc=Hangul}]/u.test(before[0]?.text ?? '') ? before[0]?.noun : undefined;
  return periodIn(later.slice(0, 2), -1) ?? bare ?? periodIn(before, 1) ?? periodIn(later, -1) ?? periodIn(label, 1);
}

/** For a range, other money that is set off by a comma or bracket is an aside: "Salary (without bonus): $1 - $2". */
function nameBefore({ low, high, before, label }: Setting): Offer['subject'] {
  const at = before.findIndex(({ role }) => role === 'pay' || role === 'otherMoney');
  const saysPay = (terms: PayTerm[]) => terms.some(({ role }) => role === 'pay');
  if (at < 0) return saysPay(label) ? 'pay' : undefined;
  const isAside =
    low !== high && before.some(({ text }, index) => (index < at ? /^[,)]$/ : /^(?:including|excluding)$/).test(text));
  const isOfOther = before[at]?.text === 'range' && before[at + 1]?.role === 'otherMoney';
  return (before[at]?.role === 'pay' && !isOfOther) || (isAside && saysPay(before)) ? 'pay' : 'otherMoney';
}

function subjectOf(setting: Setting): Offer['subject'] {
  const { low, high, before, after } = setting;
  const [earlier, later] = [nameBefore(setting), nameAfter(after)];
  if (later === 'count') return high.currency || low.currency ? earlier : later;
  // Boards list extras with nothing between: "£40,000 - £45,000 per annum Bonus, Pension".
  const isFirmRange = low !== high && (earlier === 'pay' || (before.length === 0 && high.period !== undefined));
  return later === 'otherMoney' && isFirmRange ? earlier : (later ?? earlier);
}

export function findOffers(terms: PayTerm[]): Offer[] {
  return findSettings(terms).map((setting) => {
    const { low, high, before } = setting;
    const own = high.period ?? low.period;
    return {
      ...boundsOf(setting),
      currency: surerCurrency(low.currency, high.currency),
      period: own ?? periodNearby(setting),
      hasOwnPeriod: own !== undefined,
      isRange: low !== high,
      hasMultiplier: high.factor > 1,
      leads: before.length === 0 || before[0]?.text === ':',
      otherWords: [...before, ...setting.after].filter(isOtherWord).length,
      subject: subjectOf(setting),
    };
  });
}
