import { JOB_BOARDS } from '@jobfleet/normalize/match/job-systems';
import type { Element } from 'domhandler';
import { elementsOf } from '../data/sources/index.ts';
import { textOf } from '../dom/text.ts';
import { absoluteUrl, type Page } from '../page.ts';
import { BESIDE_THE_LIST, CAREERS, LIST, NO_LIST_FILES, NO_LIST_HOSTS, WHOLE_LIST } from './words.ts';

/** An address that may hold the list of jobs, or lead to it. */
export interface Lead {
  url: string;
  weight: number;
}

/** Of each kind of evidence. A lead of one kind weighs up to 9 more than its kind, for how plain its address is. */
export const LEAD_WEIGHTS = { guess: 10, sitemap: 20, address: 30, careers: 40, list: 50, wholeList: 60, frame: 70 };

const MAX_LABEL_LENGTH = 60;
const MAX_URL_LENGTH = 500;
const REFRESH = /url\s*=\s*['"]?([^'"]+)/i;

const namesJobs = (text: string): boolean => LIST.in(text) || CAREERS.in(text);

function wordsIn(pathname: string): string {
  try {
    return decodeURIComponent(pathname);
  } catch {
    return pathname;
  }
}

const segmentsOf = ({ pathname }: URL): string[] =>
  wordsIn(pathname)
    .replace(/(?:\/index)?\.\w{2,4}$/, '')
    .split('/')
    .filter((segment) => segment && !/^[a-z]{2}(?:[-_][a-z]{2})?$/i.test(segment));

/** A front page, in any language, of a host that is not given over to jobs. */
export function isHomePage(address: string): boolean {
  const url = new URL(address);
  return (
    !url.search && segmentsOf(url).every((segment) => /^(?:home|start)$/i.test(segment)) && !namesJobs(url.hostname)
  );
}

/** What an address alone says: its last part must name jobs, in a few words. */
export function weighAddress(url: URL): number {
  const segments = segmentsOf(url);
  const last = segments.at(-1) ?? url.hostname;
  const isPlain =
    last.length <= 30 && !/\d{3}/.test(last) && namesJobs(last) && !BESIDE_THE_LIST.in(segments.join(' '));
  return isPlain ? Math.max(1, 6 - segments.length - Number(url.search !== '')) + (LIST.in(last) ? 3 : 0) : 0;
}

function isOutOfBounds({ hostname, pathname, href }: URL, from: URL): boolean {
  if (href.length > MAX_URL_LENGTH || NO_LIST_FILES.test(pathname)) return true;
  const isBoard = hostname
    .split('.')
    .slice(-3, -1)
    .some((label) => JOB_BOARDS.has(label));
  const isOwn = `.${hostname}`.endsWith(`.${from.hostname.replace(/^www\./, '')}`);
  return !isOwn && (isBoard || NO_LIST_HOSTS.test(hostname));
}

function weighLink(element: Element, url: URL, from: URL): number {
  const label = textOf(element) || element.attribs['aria-label'] || element.attribs.title || '';
  const byAddress = weighAddress(url);
  if (BESIDE_THE_LIST.in(label) || BESIDE_THE_LIST.in(segmentsOf(url)[0] ?? '')) return 0;
  if (label.length <= MAX_LABEL_LENGTH) {
    if (WHOLE_LIST.in(label) || (byAddress && /^(?:see|view|show) (?:all|more)$/i.test(label)))
      return LEAD_WEIGHTS.wholeList + byAddress;
    if (LIST.in(label)) return LEAD_WEIGHTS.list + byAddress;
    if (CAREERS.in(label)) return LEAD_WEIGHTS.careers + byAddress;
  }
  return byAddress && url.host === from.host ? LEAD_WEIGHTS.address + byAddress : 0;
}

function leadOf(element: Element, { base }: Page, from: URL): Lead | undefined {
  const { name, attribs } = element;
  const isFrame = name === 'iframe' || name === 'frame';
  const refresh =
    name === 'meta' && /^refresh$/i.test(attribs['http-equiv'] ?? '') && REFRESH.exec(attribs.content ?? '');
  const href = refresh ? refresh[1] : isFrame ? (attribs['data-src'] ?? attribs.src) : name === 'a' ? attribs.href : '';
  const url = URL.parse(absoluteUrl(href, base) ?? '');
  if (!url || url.username || isOutOfBounds(url, from)) return undefined;
  // Only a fragment that is a route names another page.
  if (!/^#!?\//.test(url.hash)) url.hash = '';
  if (refresh) return { url: url.href, weight: LEAD_WEIGHTS.careers };
  if (!isFrame) return { url: url.href, weight: weighLink(element, url, from) };
  const saysJobs = namesJobs(`${url.href} ${attribs.title} ${attribs.id} ${attribs.name}`);
  return { url: url.href, weight: saysJobs ? LEAD_WEIGHTS.frame : weighAddress(from) && LEAD_WEIGHTS.list };
}

/** The links and frames of a page, plain or rendered, that may lead to its site's list of jobs. */
export function findLeads(page: Page): Lead[] {
  const from = new URL(page.url);
  return elementsOf(page)
    .flatMap((element) => leadOf(element, page, from) ?? [])
    .filter(({ weight }) => weight > 0);
}
