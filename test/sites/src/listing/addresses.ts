import { slugOf } from '../html.ts';
import type { PracticeJob } from '../make-jobs.ts';
import type { Design } from './design.ts';

/** A job's own page. The slug follows the title, and only the id finds the job. */
export function jobPath(job: PracticeJob): string {
  return `/jobs/${job.id}/${encodeURIComponent(slugOf(job.title))}`;
}

export function jobIdOf(url: URL): string | undefined {
  return /^\/jobs\/([^/]+)/.exec(url.pathname)?.[1];
}

export function pagePath(page: number, perPage: number, paging: Design['paging']): string {
  if (page === 1) return '/jobs';
  return { page: `/jobs?page=${page}`, offset: `/jobs?offset=${(page - 1) * perPage}`, path: `/jobs/page/${page}` }[
    paging
  ];
}

/** Which page of the list an address asks for. Every style is understood, so links outlive a redesign. */
export function pageOf({ pathname, searchParams }: URL, perPage: number): number | undefined {
  const match = /^\/jobs(?:\/page\/(\d+))?\/?$/.exec(pathname);
  if (!match) return undefined;
  const page = Number(match[1] ?? searchParams.get('page') ?? Number(searchParams.get('offset')) / perPage + 1);
  return page >= 1 ? Math.floor(page) : 1;
}
