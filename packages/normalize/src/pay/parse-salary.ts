import type { PayParts, PayPeriod, Salary } from '@jobfleet/core';
import { memoise } from '../text/memoise.ts';
import { CODES_THAT_ARE_WORDS, PESOS, STRONG_CURRENCIES, SURELY_YEARLY } from './currencies.ts';
import { findOffers, type Offer } from './offers.ts';
import { type Currency, type PayTerm, readPayTerms } from './vocabulary.ts';

const LONGEST_TEXT = 1500;
/** The least and the most that is believable as pay in a strong currency. */
const BELIEVABLE: Record<PayPeriod | 'unknown', [number, number]> = {
  hour: [1, 2000],
  day: [5, 10_000],
  week: [20, 50_000],
  month: [20, 2_000_000],
  year: [500, 5_000_000],
  unknown: [5, 2_000_000],
};
const IN_A_YEAR = { day: 220, week: 52, month: 12, year: 1 };
export const SMALLEST_YEARLY_PAY = 10_000;
const IN_ANY_CURRENCY = { least: 50, most: 1e10 };

/** An offer whose currency is as sure as the text alone can make it. */
type StatedPay = Pick<Offer, 'min' | 'max' | 'currency' | 'period'>;

function codeOf(currency: Currency | undefined, country: string | null): string | null {
  if (typeof currency !== 'object') return currency ?? null;
  const local = country ? currency.byCountry[country] : undefined;
  return local === undefined ? currency.usual : local;
}

function isStrong(currency: Currency | undefined): boolean {
  return STRONG_CURRENCIES.has(codeOf(currency, null) ?? '');
}

function isBelievable({ min, max, currency, period }: Offer): boolean {
  const amount = max ?? min ?? 0;
  const [least, most] = BELIEVABLE[period === 'odd' ? 'unknown' : (period ?? 'unknown')];
  if (isStrong(currency)) return amount >= least && amount <= most;
  return amount >= (period ? least : IN_ANY_CURRENCY.least) && amount <= IN_ANY_CURRENCY.most;
}

/** A number with no currency needs some other sign of being pay. */
function looksLikeMoney(offer: Offer, terms: PayTerm[]): boolean {
  if (offer.currency) return true;
  const amount = offer.max ?? offer.min ?? 0;
  const isAlone = terms.every(
    ({ text, role, factor, noun, period }) => role || factor || noun || period || /^\d/.test(text),
  );
  if (offer.hasOwnPeriod) return amount >= 100 || (offer.period === 'hour' && (isAlone || offer.subject === 'pay'));
  return (
    (amount >= 1000 || offer.period === 'hour' || offer.period === 'day') &&
    (offer.subject === 'pay' || isAlone || (offer.hasMultiplier && offer.isRange))
  );
}

/** A lone amount in a sentence that does not call it pay is a perk or a price, unless it has a wage's size and period. */
function isPerk({ min, max, currency, period, subject, isRange, leads, otherWords }: Offer): boolean {
  if (subject === 'pay' || isRange || otherWords < 2 || period === 'hour') return false;
  const yearly = (max ?? min ?? 0) * (period && period !== 'odd' ? IN_A_YEAR[period] : 1);
  return (isStrong(currency) && yearly < SMALLEST_YEARLY_PAY) || (!period && !leads && otherWords > 2);
}

/** A currency that is named apart from the amount: "Salary (CAD): $90,000". */
function withNamedCurrency(offer: Offer, terms: PayTerm[]): Offer {
  const { currency: sign } = offer;
  if (typeof sign === 'string') return offer;
  const fits = (code: string) =>
    sign
      ? Object.values(sign.byCountry).includes(code) || sign.usual === code || PESOS.has(code)
      : !CODES_THAT_ARE_WORDS.has(code);
  const codes = new Set(
    terms.flatMap(({ currency, text }) => (currency === text.toUpperCase() ? [text.toUpperCase()] : [])),
  );
  const [code] = codes;
  return code && codes.size === 1 && fits(code) ? { ...offer, currency: code } : offer;
}

/** The amounts in a text that could be the job's pay, in order. */
export function payOffers(text: string): Offer[] {
  const terms = readPayTerms(text.slice(0, LONGEST_TEXT));
  return findOffers(terms)
    .filter((offer) => offer.subject !== 'otherMoney' && offer.subject !== 'count' && looksLikeMoney(offer, terms))
    .map((offer) => withNamedCurrency(offer, terms))
    .filter((offer) => isBelievable(offer) && !isPerk(offer));
}

export function toSalary(
  { min, max, currency: sign, period }: StatedPay,
  text: string | null,
  country: string | null,
): Salary {
  const currency = codeOf(sign, country);
  const isYearly = STRONG_CURRENCIES.has(currency ?? '') && (max ?? min ?? 0) >= SURELY_YEARLY;
  return { min, max, currency, period: period === 'odd' ? null : (period ?? (isYearly ? 'year' : null)), text };
}

const readField = memoise((text): Offer | null => {
  const offers = payOffers(text);
  return offers.find(({ currency }) => currency) ?? offers[0] ?? null;
});

/** The pay that a field states, or null. The job's `country` settles signs such as $ and kr. */
export function parseSalary(text: string, country: string | null = null): Salary | null {
  const offer = readField(text);
  return offer && toSalary(offer, text, country);
}

const readUnits = memoise((words): Pick<StatedPay, 'currency' | 'period'> => {
  const terms = readPayTerms(words.replaceAll('_', ' '));
  const isOdd = terms.some(({ role, text }) => role === 'oddPeriod' || /^(?:[2-9]|bi|semi)/.test(text));
  const period = isOdd ? 'odd' : terms.map((term) => term.period ?? term.noun).findLast(Boolean);
  return { currency: terms.find((term) => term.currency)?.currency, period };
});

/** Pay that a source gave in numbers. Feeds write 0 for an end that is not given. */
export function salaryFromParts(pay: PayParts, text: string | null, country: string | null): Salary | null {
  const [low, high] = [pay.min, pay.max].map((amount) =>
    amount && amount > 0 && amount <= IN_ANY_CURRENCY.most ? amount : null,
  );
  if (!low && !high) return null;
  const [min = null, max = null] = low && high && low > high ? [high, low] : [low, high];
  const inText = text ? readField(text) : null;
  const code = /^[a-z]{3}$/i.exec(pay.currency?.trim() ?? '')?.[0].toUpperCase();
  const currency = readUnits(pay.currency ?? '').currency ?? code ?? inText?.currency;
  return toSalary({ min, max, currency, period: readUnits(pay.period ?? '').period ?? inText?.period }, text, country);
}
