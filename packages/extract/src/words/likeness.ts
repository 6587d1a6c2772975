import { parsePlaces } from '@jobfleet/normalize';
import { memoise } from '@jobfleet/normalize/text/memoise';
import { ANYWHERE, EMPLOYMENT_TYPES, LEGAL_FORMS, MONTHS, RELATIVE_DAYS, WORKPLACES } from './fields.ts';
import { DEPARTMENTS, ROLES } from './roles.ts';

const NUMERIC_DATE =
  /\b(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.] ?\d\d?[-/.] ?(?:20)?\d\d)(?!\d)|\d\d?[月월] ?\d\d?[日일]/;
const CURRENCY =
  '[$€£¥₹₽₴₩₪₺฿₫円元万]|(?<![A-Za-z])(?:USD|EUR|GBP|CHF|CAD|AUD|SEK|NOK|DKK|PLN|CZK|HUF|INR|BRL|MXN|SGD|AED|RON|Rp|RM|Rs|kr|Ft|LPA|[Ee]uros?)(?![A-Za-z])|zł|Kč|руб|грн|만원';
const AMOUNT = new RegExp(String.raw`(?:${CURRENCY})\.? ?\d|\d ?[kK]? ?(?:${CURRENCY})`);
/** Alone, a code such as "TV" or "IT" is as likely anything else. */
const DOUBTFUL_CODE = /\b(?!US|UK|UAE|NYC)[A-Z]{1,3}\b/g;
const CITY_AND_CODE = /^\p{Lu}[\p{L}.' -]{1,30}, ?\p{Lu}{2,3}(?![\p{L}])/u;
const PLACEHOLDER = /\{\{|\}\}|\$\{|<%|\{%|\[\[\w|\[object Object\]|^(?:undefined|null|NaN|%\w+%|\{[\w.]+\})$/;

function isDate(text: string): boolean {
  if (text.length > 50) return false;
  if (NUMERIC_DATE.test(text)) return true;
  if (/\d/.test(text) && MONTHS.in(text)) return true;
  return RELATIVE_DAYS.in(text) && (/\d/.test(text) || text.split(' ').length <= 4);
}

function isPlace(text: string): boolean {
  if (text.length > 120 || ROLES.in(text) || EMPLOYMENT_TYPES.in(text)) return false;
  if (CITY_AND_CODE.test(text) || (text.length <= 40 && ANYWHERE.in(text))) return true;
  if (DEPARTMENTS.in(text) || LEGAL_FORMS.in(text)) return false;
  // A sentence may mention a place, but a place is made of little else.
  const isName = (text.match(/(?:^| )\p{Ll}{3}/gu)?.length ?? 0) <= 2 && !/[!?]|\p{Ll}{4}\.(?: |$)/u.test(text);
  const isBrief = text.split(/[,;/|(]| [-–] /).every((part) => part.trim().split(' ').length <= 5);
  return isName && isBrief && parsePlaces(text.replace(DOUBTFUL_CODE, '')).length > 0;
}

/** Whether a short text reads as a value of each kind. Evidence only: values are interpreted in `@jobfleet/normalize`. */
export const LOOKS_LIKE = {
  place: memoise(isPlace),
  date: isDate,
  pay: (text: string): boolean => text.length <= 80 && AMOUNT.test(text),
  employmentType: (text: string): boolean => text.length <= 45 && EMPLOYMENT_TYPES.in(text),
  workplace: (text: string): boolean => WORKPLACES.is(text),
  company: (text: string): boolean => text.length <= 80 && LEGAL_FORMS.in(text) && !CITY_AND_CODE.test(text),
};

export type Likeness = keyof typeof LOOKS_LIKE;

/** True for a template's slot that no script has filled. */
export function isPlaceholder(text: string): boolean {
  return PLACEHOLDER.test(text);
}
