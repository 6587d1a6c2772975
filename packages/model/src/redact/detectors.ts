import { isIP } from 'node:net';
import { digitsOf, passesLuhn, passesMod97 } from './checksums.ts';
import { LABELS } from './labels.ts';

export interface Detector {
  kind: string;
  /** Its first group, if it has one, is the value, and ends where the match ends. */
  pattern: RegExp;
  /** How many of the value's characters are the thing itself; 0 for a false hit. All, unless given. */
  measure?(value: string): number;
}

const when =
  (test: (value: string) => boolean) =>
  (value: string): number =>
    test(value) ? value.length : 0;

const digits = (least: number, most: number) =>
  when((value) => digitsOf(value).length >= least && digitsOf(value).length <= most);

/** A number in groups may run on into the next word or number, so its last groups are dropped until it checks. */
const longest =
  (test: (compact: string) => boolean) =>
  (value: string): number => {
    const ends = [...value.matchAll(/[ -]|$/g)].map(({ index }) => index);
    return ends.findLast((end) => test(value.slice(0, end).replace(/[ -]/g, ''))) ?? 0;
  };

/** What stands between a label and its value: quotes, signs and, in markup, a few tags. */
const GAP = `(?:["'\\s:=#.]|<[^<>]{1,80}>){1,8}`;
const ASSIGNS = `["']?\\s{0,3}[:=：](?:\\s|<[^<>]{1,80}>){0,6}`;
const DATE = String.raw`\d{1,4}[-/.] ?\d\d?[-/.] ?\d{1,4}|\d\d?(?:st|nd|rd|th|\.)? (?:de )?\p{L}{3,10}\.?,? (?:de )?\d{4}|\p{L}{3,10}\.? \d\d?(?:st|nd|rd|th)?,? \d{4}`;
const SECRET = String.raw`["']?(?:(?:Bearer|Basic) )?([\w.~+/%-]{8,}=*)`;
const CARD_ISSUERS = /^(?:(?:4\d|5[1-5]|2[2-7]|6[0245]|35)\d{14}(?:\d{3})?|3[47]\d{13}|3[068]\d{12})$/;

const labelled = (labels: string, rest: string): RegExp => new RegExp(`(?:${labels})${rest}`, 'giu');
const isNoWord = when((value) => /\d/.test(value) || value.length >= 20);

/**
 * In the order of asking. Time stays linear because each pattern is bounded, or can start only once in a run of its
 * characters. Bare digits are never enough: job ids, pay and dates must survive.
 */
export const DETECTORS: Detector[] = [
  { kind: 'API_KEY', pattern: /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\w\s+/=\\]*(?:-----END [A-Z ]{11,31}-----)?/g },
  { kind: 'JWT', pattern: /(?<![\w-])eyJ[\w-]{5,}\.[\w-]{2,}\.[\w-]*/g },
  { kind: 'OAUTH_TOKEN', pattern: /(?<![\w-])(?:ya29\.|gh[ousr]_|xox[abeprs]-|1\/\/0)[\w.-]{16,}/g },
  { kind: 'OAUTH_TOKEN', pattern: /\bBearer ([\w.~+/-]{8,}=*)/gi, measure: isNoWord },
  {
    kind: 'API_KEY',
    pattern: /(?<![\w/-])(?:sk-|[sr]k_(?:live|test)_|AIza|AKIA|ASIA|ghp_|github_pat_|glpat-|hf_|npm_)[\w-]{16,}/g,
    measure: when((value) => /[A-Za-z\d]{16}/.test(value) || (/[a-z][A-Z]/.test(value) && /\d/.test(value))),
  },
  { kind: 'API_KEY', pattern: labelled(LABELS.apiKey, ASSIGNS + SECRET), measure: isNoWord },
  { kind: 'OAUTH_TOKEN', pattern: labelled(LABELS.token, ASSIGNS + SECRET), measure: isNoWord },
  { kind: 'PASSWORD', pattern: /:\/\/[^\s/:@]{0,64}:([^\s/@[]{1,128})(?=@)/g },
  { kind: 'PASSWORD', pattern: labelled(LABELS.password, `${ASSIGNS}["']((?!\\[)[^"\\n<]{1,200})(?=["'])`) },
  { kind: 'PASSWORD', pattern: labelled(LABELS.password, `${ASSIGNS}([^\\s"'<[][^\\s"<]{2,})`) },
  {
    kind: 'EMAIL',
    pattern: /(?<![\p{L}\d._%+-])[\p{L}\d._%+-]+(?:@|%40| ?[[(]at[\])] ?)(?:[\p{L}\d-]{1,63}\.){1,8}\p{L}{2,24}/gu,
    measure: when((value) => !/\.(?:png|jpe?g|gif|svg|webp|avif)$/i.test(value)),
  },
  {
    kind: 'IBAN',
    pattern: /\b[A-Z]{2}\d\d(?: ?[A-Z\d]){11,30}\b/g,
    measure: longest((iban) => iban.length >= 15 && passesMod97(iban)),
  },
  {
    kind: 'CARD',
    pattern: /(?<![\w/#-]|id=|id":"?)[2-6]\d{3}(?:[ -]?\d){10,15}(?![\w/])/gi,
    measure: longest((number) => CARD_ISSUERS.test(number) && passesLuhn(number)),
  },
  { kind: 'BIRTH_DATE', pattern: labelled(LABELS.birthDate, `${GAP}(${DATE})`) },
  {
    kind: 'NATIONAL_ID',
    pattern: labelled(LABELS.nationalId, `${GAP}([a-z]{0,6} ?\\d(?:[a-z\\d]|[ .-]\\d){4,24})`),
    measure: digits(6, 18),
  },
  // The United States, the United Kingdom, Brazil, Italy and China.
  { kind: 'NATIONAL_ID', pattern: /(?<![\w/-])(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4}(?![\w-])/g },
  { kind: 'NATIONAL_ID', pattern: /(?<![\w/-])[A-CEGHJ-PR-TW-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D](?![\w-])/g },
  { kind: 'NATIONAL_ID', pattern: /\b\d{3}\.\d{3}\.\d{3}-\d\d\b/g },
  { kind: 'NATIONAL_ID', pattern: /\b[A-Z]{6}\d\d[A-EHLMPR-T]\d\d[A-Z]\d{3}[A-Z]\b/g },
  { kind: 'NATIONAL_ID', pattern: /(?<![\w/=-])[1-8]\d{5}(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d{4}[\dX](?!\w)/g },
  // The host of a URL is a server, and no person.
  {
    kind: 'IP_ADDRESS',
    pattern: /(?<![\w.]|:\/\/|version )(?:\d{1,3}\.){3}\d{1,3}(?!\w|\.\d)/gi,
    measure: when((value) => isIP(value) === 4),
  },
  {
    kind: 'IP_ADDRESS',
    pattern: /(?<![\w:]|:\/\/\[)[\da-f]{1,4}(?::[\da-f]{0,4}){2,7}(?![\w:])/gi,
    measure: when((value) => isIP(value) === 6 && /\d/.test(value)),
  },
  { kind: 'PHONE', pattern: labelled(LABELS.phone, `${GAP}([+(]{0,2}\\d(?:[ ()./-]{0,3}\\d){6,16})`) },
  { kind: 'PHONE', pattern: /(?<![\w+])\(?\+[1-9](?:[ ().-]{0,2}\d){7,16}(?!\d)/g, measure: digits(9, 17) },
  {
    kind: 'PHONE',
    pattern: /(?<![\w/#-])(?:1[ .-])?(?:\([2-9]\d\d\) ?\d{3}[ .-]|[2-9]\d\d[.-]\d{3}[.-])\d{4}(?![\w-])/g,
  },
  {
    kind: 'PHONE',
    pattern: /(?<![\w/#.,:-]|\d )\(?0[1-9]\d{0,3}\)?(?:[ /-]{1,3}\d{2,8}){1,5}(?![\w:/-])/g,
    measure: when((value) => /^\d{10,12}$/.test(digitsOf(value)) && !/^\d\d[ /-]\d\d[ /-]20\d\d/.test(value)),
  },
];
