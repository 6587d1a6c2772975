import { jsonReply, NOT_FOUND, type Reply, type SiteRequest } from '../handler.ts';
import { escapeHtml, slugOf } from '../html.ts';
import type { PracticeJob } from '../make-jobs.ts';

/** A job as the site's API gives it: with no link, which the page builds. */
export interface ApiJob {
  ref: string;
  slug: string;
  name: string;
  office: string;
  team: string;
}

export interface Stock {
  jobs: PracticeJob[];
  perPage: number;
  /** The bearer token that the list wants, if any. */
  token?: string;
}

function onPage({ jobs, perPage }: Stock, page: number): ApiJob[] {
  return jobs.slice(Math.round((page - 1) * perPage), Math.round(page * perPage)).map((job) => {
    return { ref: job.id, slug: slugOf(job.title), name: job.title, office: job.location, team: job.department };
  });
}

export function cardsOf(stock: Stock, page: number): string {
  const card = ({ ref, slug, name, office, team }: ApiJob) =>
    `<li class="opening"><h3><a href="/jobs/${ref}/${slug}">${escapeHtml(name)}</a></h3><span class="location">${office}</span> <span class="department">${escapeHtml(team)}</span></li>`;
  return onPage(stock, page).map(card).join('');
}

/** A page of jobs in a form that no data path can read. */
export function blobOf(stock: Stock, page: number): string {
  const pages = Math.ceil(stock.jobs.length / stock.perPage);
  const bytes = Buffer.from(JSON.stringify({ jobs: onPage(stock, page), page, pages, last: page >= pages }));
  return Buffer.from(bytes.map((byte) => byte ^ 42)).toString('base64');
}

/** Which page of the list a call asks for, in any of the API's styles. */
export function pageAsked({ url, body }: SiteRequest, perPage: number): number {
  const after = /"after":"([^"]+)"/.exec(body)?.[1];
  if (after) return Number(atob(after).slice('page:'.length)) + 1;
  const number = url.searchParams.get('page') ?? new URLSearchParams(body).get('paged');
  return number ? Number(number) : Number(url.searchParams.get('offset')) / perPage + 1;
}

export function answerCall(stock: Stock, name: string, request: SiteRequest): Reply {
  const { jobs, perPage, token } = stock;
  const page = pageAsked(request, perPage);
  if (name === 'token') return jsonReply({ token });
  if (token && request.headers.authorization !== `Bearer ${token}`) return jsonReply({ error: 'No token' }, 401);
  if (name === 'jobs') return jsonReply({ total: jobs.length, items: onPage(stock, page) });
  if (name === 'feed') return jsonReply(onPage(stock, page));
  if (name === 'rows') return { body: cardsOf(stock, page) };
  if (name === 'blob') return jsonReply({ blob: blobOf(stock, page) });
  if (name !== 'graphql') return NOT_FOUND;
  const pageInfo = { endCursor: btoa(`page:${page}`), hasNextPage: page * perPage < jobs.length };
  return jsonReply({ data: { openings: { nodes: onPage(stock, page), pageInfo } } });
}
