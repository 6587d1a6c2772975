import type { Fault } from '../faults.ts';
import { type Handler, NOT_FOUND, type Reply, type SiteRequest, textReply } from '../handler.ts';
import { jobIdOf } from '../listing/addresses.ts';
import { designFor } from '../listing/design.ts';
import { renderDetail } from '../listing/render-detail.ts';
import { renderPage } from '../listing/render-page.ts';
import type { PracticeJob } from '../make-jobs.ts';
import { answerCall, blobOf, cardsOf, pageAsked, type Stock } from './api.ts';
import { BANNER, CLIENTS, PRELUDE } from './clients.ts';
import { reactBundle } from './react-bundle.ts';

export interface ScriptedOptions {
  /** `react` is "load more" over a POST cursor; `frame` shows `frameUrl` in a frame that a script adds. */
  kind: keyof typeof CLIENTS | 'react' | 'frame';
  jobs: PracticeJob[];
  /** 25 unless given. */
  perPage?: number;
  frameUrl?: string;
  banner?: boolean;
  robots?: string;
  /** Bytes a page. */
  padTo?: number;
  /** By the number of the page that a request for rows asks for. */
  faults?: Partial<Record<number, Fault>>;
}

export interface ScriptedSite {
  handler: Handler;
  /** Takes effect from the next request. */
  change(changes: Partial<ScriptedOptions>): void;
}

/** What the `token` kind gives its pages. It must turn up in no extractor and no log. */
export const PRACTICE_TOKEN = 'practice-7f3a9c1e5b2d';

const DESIGN = designFor(0, { language: 'en' });
/** Rows are tall, so that a first page fills the window. */
const STYLE = '<style>#list li{min-height:140px}</style>';

function scriptOf({ kind, frameUrl, perPage }: ScriptedOptions & Stock): string {
  if (kind === 'react') return reactBundle();
  const frame = `list.replaceWith(Object.assign(document.createElement('iframe'), { src: ${JSON.stringify(frameUrl)}, width: 900, height: 900 }));`;
  return `const perPage = ${perPage};${PRELUDE}${kind === 'frame' ? frame : CLIENTS[kind]}`;
}

function listPage(site: ScriptedOptions & Stock, page: number): string {
  const blob = site.kind === 'linked' ? ` data-blob="${blobOf(site, page)}"` : '';
  const list = `<ul id="list"${blob}>${site.kind === 'fragment' ? cardsOf(site, 1) : ''}</ul>`;
  const more = site.kind === 'fragment' ? '<button id="more">Load more</button>' : '';
  const banner = site.banner ? `<script type="module">${BANNER}</script>` : '';
  return `${STYLE}<h1>Open positions</h1><div id="app">${list}${more}</div><script defer src="/app.js"></script>${banner}`;
}

/** A careers site whose list at `/jobs` is drawn by scripts. Its home page is two links from that. */
export function scriptedSite(initial: ScriptedOptions): ScriptedSite {
  let options = initial;

  function answer(site: ScriptedOptions & Stock, request: SiteRequest): Reply {
    const { pathname } = request.url;
    const frame = { company: site.jobs[0]?.company ?? 'Practice', design: DESIGN, padTo: site.padTo };
    const page = (title: string, content: string): Reply => ({ body: renderPage(title, content, frame) });
    const job = site.jobs.find(({ id }) => id === jobIdOf(request.url));
    if (pathname.startsWith('/api/')) return answerCall(site, pathname.slice('/api/'.length), request);
    if (pathname === '/jobs') return page('Open positions', listPage(site, pageAsked(request, site.perPage)));
    if (job) return page(job.title, renderDetail(job, DESIGN));
    if (pathname === '/app.js') return { headers: { 'content-type': 'text/javascript' }, body: scriptOf(site) };
    if (pathname === '/robots.txt') return textReply(site.robots ?? '');
    if (pathname === '/')
      return { body: '<!doctype html><title>Home</title><h1>We make things</h1><a href="/careers">Careers</a>' };
    if (pathname === '/careers')
      return { body: '<!doctype html><title>Careers</title><h1>Life here</h1><a href="/jobs">See open positions</a>' };
    return pathname.startsWith('/consent/') ? textReply('') : NOT_FOUND;
  }

  return {
    handler(request) {
      const site = { perPage: 25, ...options, token: options.kind === 'token' ? PRACTICE_TOKEN : undefined };
      const { pathname } = request.url;
      const isForRows = site.kind === 'linked' ? pathname === '/jobs' : pathname.startsWith('/api/');
      const handler: Handler = () => answer(site, request);
      const fault = isForRows ? site.faults?.[pageAsked(request, site.perPage)] : undefined;
      return (fault?.(handler) ?? handler)(request);
    },
    change(changes) {
      options = { ...options, ...changes };
    },
  };
}
