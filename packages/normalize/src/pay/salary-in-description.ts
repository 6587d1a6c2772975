import type { Salary } from '@jobfleet/core';
import { memoise } from '../text/memoise.ts';
import type { Offer } from './offers.ts';
import { payOffers, SMALLEST_YEARLY_PAY, toSalary } from './parse-salary.ts';

/** Numbers are cheap to scan for, and only a sentence with a currency beside one is read word by word. */
const NUMBER = /\d[\d.,]{0,20}/g;
const CURRENCY_SIGN =
  /[$€£¥₹₩₪₱₽₺₴₦฿円元원]|\b(?:USD|EUR|GBP|CAD|AUD|NZD|SGD|CHF|SEK|NOK|DKK|PLN|CZK|HUF|RON|INR|AED|ZAR|MXN|BRL|JPY|LPA|RAL|[Ee]uros?\b|kr\b|Rp|RM)|zł|Kč|руб|грн/;
const SENTENCE_END = /\n|[.!?。] (?=\p{Lu})/gu;
const REACH = { before: 250, after: 150, label: 80, sign: 8 };
const MOST_SENTENCES = 20;

const MARKUP = /\]\([^)\s]{0,500}\)|[*\\#[]/g;

/** Prose is full of prices, so an amount must be called pay, or be a range for a period. */
function isPay({ currency, subject, period, isRange, hasOwnPeriod, leads, min, max }: Offer): boolean {
  const isSalarySized = (max ?? min ?? 0) >= SMALLEST_YEARLY_PAY;
  if (!currency || (period === 'year' && !isSalarySized)) return false;
  if (subject === 'pay') return period !== undefined || isRange || isSalarySized;
  return isRange ? hasOwnPeriod || (leads && isSalarySized) : hasOwnPeriod && period === 'hour';
}

const readPassage = memoise((passage): Offer | null => payOffers(passage).find(isPay) ?? null);

function sentenceAround(text: string, at: number): { start: number; end: number } {
  const earliest = Math.max(0, at - REACH.before);
  const last = [...text.slice(earliest, at).matchAll(SENTENCE_END)].at(-1);
  const rest = text.slice(at, at + REACH.after);
  const length = rest.search(SENTENCE_END);
  return {
    start: last ? earliest + last.index + last[0].length : earliest,
    end: at + (length < 0 ? rest.length : length),
  };
}

/** The line above, where it may be the heading of an amount that begins its own line. */
function labelAbove(text: string, start: number): string {
  if (text[start - 1] !== '\n') return '';
  const lines = text.slice(Math.max(0, start - REACH.label), start).trimEnd();
  return `${lines.slice(lines.lastIndexOf('\n') + 1)}\n`;
}

/** The position of the first amount of money at or after `from`, or -1. */
function nextAmount(text: string, from: number): number {
  NUMBER.lastIndex = from;
  for (let found = NUMBER.exec(text); found; found = NUMBER.exec(text)) {
    if (CURRENCY_SIGN.test(text.slice(Math.max(from, found.index - REACH.sign), NUMBER.lastIndex + REACH.sign)))
      return found.index;
  }
  return -1;
}

/** The first pay that a Markdown description states. */
export function salaryInDescription(markdown: string, country: string | null): Salary | null {
  let at = nextAmount(markdown, 0);
  for (let sentences = 0; at >= 0 && sentences < MOST_SENTENCES; sentences++) {
    const { start, end } = sentenceAround(markdown, at);
    const sentence = markdown.slice(start, end).replace(MARKUP, '').replace(/^ *- /, '').trim();
    const offer = readPassage(labelAbove(markdown, start).replace(MARKUP, '') + sentence);
    if (offer) return toSalary(offer, sentence, country);
    at = nextAmount(markdown, end);
  }
  return null;
}
