import { isPlaceholder, LOOKS_LIKE } from '../../words/likeness.ts';
import type { Concept } from '../key-words.ts';
import { epochDate } from '../scalar.ts';

export interface Role {
  /** Concepts that together name the field, and how surely. */
  names: Record<string, number>;
  /** Concepts that may also be in the name. Any other rules the column out, apart from `HARMLESS`. */
  allows?: Concept[];
  fits(text: string): boolean;
}

export const HARMLESS: Concept[] = ['job', 'offer', 'filler', 'name', 'text'];

const LINK = /^(?:https?:\/\/|\.{0,2}\/|\?)\S+$|^[\w-]+(?:\/\S+|\.(?:html?|php|aspx?)\b\S*)$/;
const FILE = /\.(?:png|jpe?g|gif|svg|webp|avif|ico|css|js|json|mp4)(?:\?|$)/i;
/** Slugs, constants and the keys of translations. */
const IDENTIFIER = /^(?:[a-z\d]+[_.-][\w.-]+|[A-Z\d]+_\w+)$/;
/** `state` names a status as often as a region. */
const STATES_OF_A_JOB = /^(?:published|open|active|live|draft|closed|online)$/i;
const OPAQUE = /^[\w+/=:.-]*\d[\w+/=:.-]*$/;

export const isLink = (text: string): boolean => text.length < 2000 && LINK.test(text) && !FILE.test(text);
export const isToken = (text: string): boolean => /^\S{1,200}$/.test(text);

function isWords(text: string): boolean {
  if (text.length > 300 || !/\p{L}/u.test(text) || /^(?:https?:)?\/|^\S+@\S+$/.test(text)) return false;
  return !(text.length > 11 && OPAQUE.test(text)) && !isPlaceholder(text);
}

const isTitle = (text: string): boolean => isWords(text) && !IDENTIFIER.test(text);
const isDate = (text: string): boolean => LOOKS_LIKE.date(text) || epochDate(text) !== undefined;
const isAmount = (text: string): boolean => /^\d[\d., ]{0,14}$/.test(text);

const PLACE_PARTS: Concept[] = ['place', 'work', 'code'];
const PAY_PARTS: Concept[] = ['range'];

export const ROLES_OF_COLUMNS = {
  title: {
    names: { 'job title': 1, 'offer title': 1, title: 0.95, 'job name': 0.9, name: 0.65, job: 0.6, text: 0.45 },
    allows: ['title'],
    fits: isTitle,
  },
  externalId: {
    names: { 'job id': 0.9, id: 1, 'job code': 0.7, code: 0.6, slug: 0.4 },
    allows: ['code'],
    fits: isToken,
  },
  url: {
    names: { 'job url': 1, url: 0.95, 'apply url': 0.5, slug: 0.4, id: 0.35 },
    allows: ['slug', 'description'],
    fits: isLink,
  },
  applyUrl: { names: { 'apply url': 1, apply: 0.7 }, fits: isLink },
  company: { names: { 'company name': 1, company: 0.9 }, allows: ['title', 'description'], fits: isWords },
  location: {
    names: { 'place text': 1, place: 0.95 },
    allows: ['work', 'title', 'description', 'excerpt', 'range', 'category'],
    fits: isWords,
  },
  city: { names: { city: 1 }, allows: PLACE_PARTS, fits: isWords },
  region: { names: { region: 1 }, allows: PLACE_PARTS, fits: (text) => isWords(text) && !STATES_OF_A_JOB.test(text) },
  country: { names: { country: 1 }, allows: PLACE_PARTS, fits: isWords },
  workplace: {
    names: { workplace: 1, 'place type': 0.8, 'work type': 0.5 },
    allows: ['type', 'work', 'place'],
    fits: (text) => /remote|hybrid|on.?site|office/i.test(text) || LOOKS_LIKE.workplace(text),
  },
  department: { names: { department: 1, category: 0.6 }, allows: ['title', 'category'], fits: isWords },
  employmentType: {
    names: { 'employment type': 1, employment: 0.9, 'job type': 0.8, 'work type': 0.7, 'date type': 0.6 },
    allows: ['work', 'title', 'code', 'category'],
    fits: isWords,
  },
  salary: {
    names: { pay: 1 },
    allows: ['range', 'description', 'excerpt'],
    fits: (text) => text.length <= 200 && /\d/.test(text) && !isAmount(text),
  },
  'pay.min': { names: { 'pay min': 1 }, allows: PAY_PARTS, fits: isAmount },
  'pay.max': { names: { 'pay max': 1 }, allows: PAY_PARTS, fits: isAmount },
  'pay.currency': { names: { 'pay currency': 1, currency: 0.8 }, allows: ['range', 'code', 'min'], fits: isWords },
  'pay.period': { names: { 'pay period': 1, 'pay type': 0.5 }, allows: PAY_PARTS, fits: isWords },
  postedAt: {
    names: { 'posted first': 1.1, posted: 1, created: 0.8, 'job date': 0.7, date: 0.6 },
    allows: ['date', 'min', 'first'],
    fits: isDate,
  },
  expiresAt: { names: { expires: 1 }, allows: ['date', 'apply', 'posted', 'max'], fits: isDate },
  language: { names: { language: 1 }, allows: ['code'], fits: (text) => /^[a-z]{2}(?:[-_][A-Za-z]{2})?$/.test(text) },
  description: { names: { description: 1, '': 0.4 }, fits: (text) => text.length >= 80 && /[\s。，]/.test(text) },
} satisfies Record<string, Role>;

export type RoleName = keyof typeof ROLES_OF_COLUMNS;
