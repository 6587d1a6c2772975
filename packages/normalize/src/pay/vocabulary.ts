import { PAY_PERIODS, type PayPeriod } from '@jobfleet/core';
import { lazy } from '../text/memoise.ts';
import { PhraseBook, phrases, plainForm } from '../text/phrase-book.ts';
import { CODES_WITHOUT_SIGN, CURRENCY_WORDS, SHARED_SIGNS, type SharedSign } from './currencies.ts';
import {
  INDIAN_MULTIPLIERS,
  LEAST_PAY,
  MULTIPLIERS,
  PAY_FOR_PERIOD,
  PERIOD_NOUNS,
  PERIOD_WORDS,
  ROLE_WORDS,
  type Role,
} from './words.ts';

export type Currency = string | SharedSign;

/** A word, sign or number of a text about pay. An unknown word has only its text. */
export interface PayTerm {
  text: string;
  role?: Role;
  currency?: Currency;
  factor?: number;
  isLeast?: boolean;
  period?: PayPeriod;
  /** A period that holds only after "per" or an amount. */
  noun?: PayPeriod;
}

const book = lazy(() => {
  const meanings = new Map<string, Omit<PayTerm, 'text'>>();
  const add = (list: string, meaning: Omit<PayTerm, 'text'>) => {
    for (const phrase of phrases(plainForm(list))) meanings.set(phrase, { ...meanings.get(phrase), ...meaning });
  };
  for (const [role, list] of Object.entries(ROLE_WORDS)) add(list, { role: role as Role });
  for (const [code, list] of Object.entries(CURRENCY_WORDS)) add(`${code}, ${list}`, { currency: code });
  for (const code of CODES_WITHOUT_SIGN) add(code, { currency: code });
  for (const sign of SHARED_SIGNS) add(sign.words, { currency: sign });
  for (const [factor, list] of MULTIPLIERS) add(list, { factor });
  for (const [factor, list] of INDIAN_MULTIPLIERS) add(list, { factor, currency: 'INR' });
  add('lpa', { factor: 1e5, currency: 'INR', period: 'year' });
  add(LEAST_PAY, { role: 'pay', isLeast: true });
  add('keur, t€, teur', { factor: 1e3, currency: 'EUR' });
  for (const period of PAY_PERIODS) {
    add(PERIOD_NOUNS[period], { noun: period });
    add(PERIOD_WORDS[period], { period });
    add(PAY_FOR_PERIOD[period], { period, role: 'pay' });
  }
  const whole = new PhraseBook<Omit<PayTerm, 'text'>>();
  for (const [phrase, meaning] of meanings) whole.add([phrase], meaning);
  return whole;
});

/** Applied in order to a text in plain form. */
const REPAIRS: [RegExp, string][] = [
  // A pension plan, unless it is written as an amount.
  [/(?<![$€£\d.,]|\dk ?- ?)40[13] ?(?:\([kb]\)|[kb]\b)/g, ' pension '],
  // No cents: "3.500,-" and "6'500.-".
  [/(?<=\d)(?:[.,]--?|\/-|:-)(?!\d)/g, ' '],
  // "$90,000+" is open-ended; "$90,000 + bonus" and "$90,000+bonus" are not.
  [/(?<=[\dk€$]|\d ?lpa)\+(?![a-z\d$€£])|(?<=[a-z])\+$|(?<=[\dk€$] )\+(?= ?(?:$|\/|per\b))/g, ' ∞ '],
  [/(?<=\d), (?=000\b)/g, ','],
  // "a $50,000 salary" has no Australian dollars, nor "pay's $20" any of Singapore.
  [/(?<=\b[acsur]) (?=\$)(?<!\d r )|(?<='s)(?=\$)/g, ' : '],
  [/\n|(?<=[\p{L})]{4}|\d|\dk)\.(?= |$)(?<!\b(?:mies|approx|zzgl|inkl|incl)\.)/gu, ' ¶ '],
];

export function readPayTerms(text: string): PayTerm[] {
  const repaired = REPAIRS.reduce((line, [fault, mend]) => line.replace(fault, mend), plainForm(text));
  return book()
    .read(repaired)
    .filter((term) => term.text !== '.')
    .map(({ text, meaning }) => ({
      text,
      role: meaning?.role,
      currency: meaning?.currency,
      factor: meaning?.factor,
      isLeast: meaning?.isLeast,
      period: meaning?.period,
      noun: meaning?.noun,
    }));
}
