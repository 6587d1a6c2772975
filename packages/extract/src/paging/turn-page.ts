import type { PageRequest } from '@jobfleet/core';
import type { Element } from 'domhandler';
import { compileSelector } from '../dom/selector.ts';
import { findFirst } from '../dom/tree.ts';
import type { Page } from '../page.ts';
import { isOff, targetOf } from './controls.ts';
import { findPager, type Pager } from './find-pager.ts';
import type { PagingRule } from './rule.ts';

/** What one page gave, as far as paging cares. */
export interface PageOutcome {
  page: Page;
  request: PageRequest;
  /** The rows' elements, where they have any. */
  roots: ReadonlySet<Element>;
  /** The links and buttons outside them. */
  clickables: Element[];
  /** Rows as the site counts them, with repeats. */
  received: number;
  claimedTotal?: number;
  /** The following page, as the page's own data names it. */
  nextUrl?: string;
}

export interface Turn {
  next: PageRequest[];
  end: boolean;
  paged: boolean;
}

/** Carried from page to page in `request.state`. */
type Progress = { seen: number; fullPage: number };

export function progressOf({ state }: PageRequest): Progress {
  const { seen = 0, fullPage = 0 } = (state ?? {}) as Partial<Progress>;
  return { seen, fullPage };
}

function progressAfter({ request, received }: PageOutcome): Progress {
  const { seen, fullPage } = progressOf(request);
  return { seen: seen + received, fullPage: Math.max(fullPage, received) };
}

function pagerOf({ page, roots, clickables, nextUrl }: PageOutcome, selector?: string): Pager {
  if (nextUrl) return { next: nextUrl, shown: true, button: false };
  if (!selector) return findPager(page, roots, clickables);
  const link = findFirst(page.dom.children, compileSelector(selector));
  if (!link || isOff(link)) return { shown: link !== undefined, button: false };
  const next = targetOf(link, page);
  return { next, shown: true, button: !next };
}

function byLink(outcome: PageOutcome, selector?: string): Turn {
  const state = progressAfter(outcome);
  const { next, shown, button } = pagerOf(outcome, selector);
  if (next) return { next: [{ url: next, state }], end: false, paged: true };
  const followed = state.seen > outcome.received;
  const allSeen = outcome.claimedTotal !== undefined && state.seen >= outcome.claimedTotal;
  // With no pager at all, a larger total means that scrolling loads the rest.
  const scrolls = !shown && !followed && state.seen < 0.9 * (outcome.claimedTotal ?? 0);
  return { next: [], end: allSeen || !(button || scrolls), paged: shown || followed || scrolls };
}

function byParam(outcome: PageOutcome, param: string, first: number, step: number): Turn {
  const { received, claimedTotal, request } = outcome;
  const state = progressAfter(outcome);
  const end = claimedTotal === undefined ? received < state.fullPage / 2 : state.seen >= claimedTotal;
  if (end) return { next: [], end, paged: true };
  const url = new URL(outcome.page.url);
  const current = Number.parseInt(url.searchParams.get(param) ?? '', 10);
  url.searchParams.set(param, String((Number.isNaN(current) ? first : current) + step));
  return { next: [{ ...request, url: url.href, state }], end, paged: true };
}

/** Where the list goes on after a page that has rows. */
export function turnPage(rule: PagingRule, outcome: PageOutcome): Turn {
  switch (rule.by) {
    case 'link':
      return byLink(outcome, rule.selector);
    case 'page':
      return byParam(outcome, rule.param, rule.first ?? 1, 1);
    case 'offset':
      return byParam(outcome, rule.param, 0, outcome.received);
    case 'none':
      return { next: [], end: true, paged: false };
  }
}
