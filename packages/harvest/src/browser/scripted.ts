import type { PageRequest, Via } from '@jobfleet/core';
import type { Extractor } from '@jobfleet/extract';
import type { Lane } from '@jobfleet/queue';
import type { ExtractorKey } from '@jobfleet/store/extractors/find-extractor';
import type { PageContext } from '../page/context.ts';
import type { Again } from '../page/outcome.ts';

/** Why the browser was turned to, and the page to go back to if it is no help. */
export interface Doubt {
  cause: 'no_rows' | 'some_rows';
  request: PageRequest;
  context: PageContext;
}

/** Stored with the pages of a list that scripts draw. */
export interface Scripted {
  /** The list's own page, which a browser would open. */
  page: PageRequest;
  /** How this request is read: `api` when it is a call, `browser` when it is opened in a tab. */
  via?: Via;
  /** Set while the browser is to study the site. */
  doubt?: Doubt;
  /** It has done so in this run, and will not again. */
  studied?: boolean;
  /** A model was asked about what it drew. */
  advised?: boolean;
  /** What it found, when that was no help. */
  note?: string;
  /** The list is being read from its start for a second time in this run. */
  restarted?: boolean;
  /** How many steps of a list that lives in a tab have been committed. */
  steps?: number;
}

export function laneOf({ scripted }: PageContext): Lane {
  return scripted?.via === 'browser' ? 'browser' : 'http';
}

export function viaOf({ api, browser }: Extractor): Via {
  if (api) return 'api';
  return browser ? 'browser' : 'http';
}

/** Where a list starts, in the way that its extractor remembers. */
export function startVia(
  extractor: Extractor,
  site: ExtractorKey,
  { route, search }: PageContext,
  scripted: Scripted,
): Again {
  return {
    kind: 'again',
    request: extractor.api?.request ?? scripted.page,
    context: { route: { ...route, site }, search, scripted: { ...scripted, via: viaOf(extractor) } },
  };
}
