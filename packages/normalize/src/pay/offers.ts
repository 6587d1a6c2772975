import type { PayPeriod } from '@jobfleet/core';
import { type Figure, findFigures, surerCurrency } from './figures.ts';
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
  /** What the nearest telling word says that this is. */
  subject: 'pay' | 'otherMoney' | 'count' | undefined;
}

/** A range with the words of its sentence on either side, nearest first. */
interface Setting {
  low: Figure;
  high: Figure;
  before: PayTerm[];
  after: PayTerm[];
}

const WORDS_IN_VIEW = 40;
/** An upper end more than this many times the lower is some other number. */
const WIDEST_RANGE = 25;
/** After these, what follows is an addition to the amount and not its name: "$90,000 with equity". */
const ADDITIONS =
  /^(?:,|\(|\/|with|including|incl|inclusive|excluding|before|depending|based|mit|inkl|avec|con|com|más|mais|più|met|or)$/;

const amountOf = ({ number, factor }: Figure) => Math.round(number * factor * 100) / 100;
const isSubject = ({ role }: PayTerm) => role === 'pay' || role === 'otherMoney';

function upToStop(terms: PayTerm[]): PayTerm[] {
  const stop = terms.findIndex(({ role }) => role === 'stop');
  return stop < 0 ? terms : terms.slice(0, stop);
}

/** Lends a multiplier that is written once to both ends: "60-100k", "80k-100", "$80-100,000". */
function withSharedFactor(low: Figure, high: Figure): [Figure, Figure] {
  const lent = high.factor > 1 ? high.factor : 1000;
  const fitsBelow =
    low.number * lent <= amountOf(high) && low.number * lent * (high.factor > 1 ? WIDEST_RANGE : 3) >= amountOf(high);
  if (low.factor === 1 && fitsBelow && (high.factor > 1 || low.number < 1000)) return [{ ...low, factor: lent }, high];
  if (high.factor === 1 && amountOf(high) < amountOf(low) && high.number >= low.number)
    return [low, { ...high, factor: low.factor }];
  return [low, high];
}

/** The name right after an amount, as in "$5,000 sign-on bonus". */
function subjectAfter(after: PayTerm[]): Offer['subject'] {
  if (after[0]?.role === 'count') return 'count';
  for (const term of after.slice(0, 4)) {
    if (isSubject(term)) return term.role as Offer['subject'];
    if (term.role === 'range' || ADDITIONS.test(term.text)) break;
  }
  return undefined;
}

function areJoined(low: Figure, high: Figure, terms: PayTerm[]): boolean {
  if (low.period && high.period && low.period !== high.period) return false;
  if (typeof low.currency === 'string' && typeof high.currency === 'string' && low.currency !== high.currency)
    return false;
  const after = upToStop(terms.slice(high.end, high.end + 4));
  const between = terms.slice(low.end, high.start).filter(({ role }) => role !== 'aside');
  const isLink = ({ role }: PayTerm) => role === 'range' || role === 'upTo';
  if (between.some(isLink) && between.length <= 3 && between.every((term) => isLink(term) || term.role === 'from')) {
    return !between.some(({ text }) => text === 'and') || subjectAfter(after) !== 'otherMoney';
  }
  // "from $136,000 in our lowest market up to $222,200", "Minimum $50,000 Maximum $70,000"
  const opens = terms.slice(Math.max(0, low.start - 4), low.start).some(({ role }) => role === 'from');
  const closes = between
    .slice(-3)
    .some(({ role, text }) => role === 'upTo' || text === 'to' || /^mid(?:point)?$/.test(text));
  return (
    (opens || between.length < 4) &&
    closes &&
    (opens || /^max/.test(between.at(-1)?.text ?? '')) &&
    !between.some(({ role }) => role === 'otherMoney') &&
    subjectAfter(after) !== 'otherMoney'
  );
}

/** The range from `low` to `next`, if they make one. */
function joined(low: Figure, last: Figure, next: Figure, terms: PayTerm[]): [Figure, Figure] | null {
  if (!areJoined(last, next, terms)) return null;
  const ends = withSharedFactor(low, next);
  const [from, to] = [amountOf(ends[0]), amountOf(ends[1])];
  return to >= from && (from === 0 || to <= from * WIDEST_RANGE) ? ends : null;
}

function findSettings(terms: PayTerm[]): Setting[] {
  const ranges: [Figure, Figure][] = [];
  for (const figure of findFigures(terms)) {
    const last = ranges.at(-1);
    const longer = last && joined(last[0], last[1], figure, terms);
    if (longer) ranges[ranges.length - 1] = longer;
    else ranges.push([figure, figure]);
  }
  return ranges.map(([low, high], index) => ({
    low,
    high,
    before: terms.slice(Math.max(0, low.start - WORDS_IN_VIEW), low.start).reverse(),
    after: terms.slice(high.end, Math.min(high.end + WORDS_IN_VIEW, ranges[index + 1]?.[0].start ?? terms.length)),
  }));
}

function boundsOf({ low, high, before, after }: Setting): Pick<Offer, 'min' | 'max'> {
  const [min, max] = [amountOf(low), amountOf(high)];
  if (low !== high) return { min: min || null, max };
  const lead = before
    .slice(0, 4)
    .find(({ role, period, text }) => role !== 'aside' && role !== 'pay' && !period && !/^(?:at|of|is|de)$/.test(text));
  const [next, afterNext] = after;
  if (
    lead?.role === 'upTo' ||
    next?.role === 'orLess' ||
    (lead?.text === '~' && before.length > 1 && low.factor === 1e4)
  )
    return { min: null, max };
  const isOpen = high.orMore || next?.role === 'orMore' || (/^[~〜]$/.test(next?.text ?? '') && !afterNext?.currency);
  return { min, max: lead?.role === 'from' || isOpen ? null : max };
}

function periodNearby({ before, after }: Setting): Offer['period'] {
  const sentence = upToStop(after).slice(0, 8);
  const end = sentence.findIndex(({ role }) => role === 'otherMoney');
  const later = end < 0 ? sentence : sentence.slice(0, Math.max(0, end - 1));
  const earlier = upToStop(before);
  const periodIn = (terms: PayTerm[], step: number) =>
    terms
      .map((term, at) =>
        term.role === 'oddPeriod'
          ? 'odd'
          : (term.period ??
            (terms[at + step]?.role === 'per' || terms[at + step]?.text === 'a' ? term.noun : undefined)),
      )
      .find(Boolean);
  // Korean and Japanese put a bare noun first: "월 300만원".
  const bare = (earlier[0]?.text ?? '') > '\u3000' ? earlier[0]?.noun : undefined;
  return periodIn(later.slice(0, 2), -1) ?? bare ?? periodIn(earlier, 1) ?? periodIn(later, -1);
}

function subjectOf({ before, after }: Setting): Offer['subject'] {
  const named = subjectAfter(upToStop(after));
  const sentence = upToStop(before);
  // A label may stand on the line above its amount.
  const label =
    sentence.length <= 4 && before[sentence.length]?.text === '¶' ? upToStop(before.slice(sentence.length + 1)) : [];
  const nearest = sentence.find(isSubject) ?? label.slice(0, 8).find(({ role }) => role === 'pay');
  if (named === 'count' || named === 'otherMoney') return named;
  return (nearest?.role as Offer['subject']) === 'otherMoney' && !named
    ? 'otherMoney'
    : (named ?? (nearest?.role as Offer['subject']));
}

export function findOffers(terms: PayTerm[]): Offer[] {
  return findSettings(terms).map((setting) => {
    const { low, high } = setting;
    const own = high.period ?? low.period;
    return {
      ...boundsOf(setting),
      currency: surerCurrency(low.currency, high.currency),
      period: own ?? periodNearby(setting),
      hasOwnPeriod: own !== undefined,
      isRange: low !== high,
      hasMultiplier: high.factor > 1,
      subject: subjectOf(setting),
    };
  });
}
