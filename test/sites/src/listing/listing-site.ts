import type { Fault } from '../faults.ts';
import { type Handler, NOT_FOUND, type Reply, textReply } from '../handler.ts';
import { escapeHtml } from '../html.ts';
import { companyName, type PracticeJob } from '../make-jobs.ts';
import { seededRandom } from '../random.ts';
import { jobIdOf, jobPath, pageOf, pagePath } from './addresses.ts';
import { CHROME_WORDS } from './chrome-words.ts';
import { type Design, designFor } from './design.ts';
import { renderDetail } from './render-detail.ts';
import { type Frame, renderPage } from './render-page.ts';
import { renderPager } from './render-pager.ts';
import { renderRows } from './render-rows.ts';

export interface ListingOptions {
  /** With none, the listing says that there are no openings. Jobs of several companies make it a job board. */
  jobs: PracticeJob[];
  /** 25 unless given. */
  perPage?: number;
  /** Picks the markup (0 unless given); a new seed is a redesign. */
  seed?: number;
  /** Fixes parts of what the seed would pick. */
  design?: Partial<Design>;
  /** Bytes a page. */
  padTo?: number;
  /** The text of robots.txt. */
  robots?: string;
  /** The total that pages state: the true one unless given, and none for null. */
  claimedTotal?: number | null;
  /** Only this many results can be paged through, though the total counts all. */
  cap?: number;
  /** Every page links to a next one, and those past the end repeat the last. */
  repeatLastPage?: boolean;
  /** Job links carry a `searchId` that changes with each visit. */
  searchIds?: boolean;
  /** Each page's rows come in another order on each visit. */
  shuffled?: boolean;
  /** False for rows without links. */
  links?: boolean;
  /** By page number; `listing` is for the other pages of the list, and `details` for the jobs' own. */
  faults?: Partial<Record<number | 'listing' | 'details', Fault>>;
}

export interface ListingSite {
  handler: Handler;
  /** Takes effect from the next request. Each option that is named is replaced whole. */
  change(changes: Partial<ListingOptions>): void;
  /** The number of the listing page at a path, such as one from the request log. */
  pageOf(path: string): number | undefined;
}

type Site = ListingOptions & Frame & { perPage: number; showCompany: boolean };

function settle(options: ListingOptions, company: string): Site {
  const { jobs, perPage = 25, seed = 0, design } = options;
  const showCompany = jobs.some((job) => job.company !== jobs[0]?.company);
  const owner = showCompany ? 'Practice Job Board' : (jobs[0]?.company ?? company);
  return { ...options, perPage, design: designFor(seed, design), showCompany, company: owner };
}

function listingPage(site: Site, asked: number, visit: number): Reply {
  const { jobs, perPage, design, claimedTotal = jobs.length } = site;
  const words = CHROME_WORDS[design.language];
  const reply = (content: string) => ({ body: renderPage(words.heading, `<h1>${words.heading}</h1>${content}`, site) });
  if (jobs.length === 0) return reply(`<p>${words.empty}</p>`);

  const reachable = Math.min(jobs.length, site.cap ?? jobs.length);
  const last = Math.ceil(reachable / perPage);
  if (asked > last && !site.repeatLastPage) return NOT_FOUND;
  const start = (Math.min(asked, last) - 1) * perPage;
  const shown = jobs.slice(start, Math.min(start + perPage, reachable));

  const random = seededRandom(visit);
  const query = site.searchIds ? `?searchId=${random.token(12)}` : '';
  const linkOf = (job: PracticeJob) => (site.links === false ? null : jobPath(job) + query);
  const pathOf = (page: number) => pagePath(page, perPage, design.paging);
  return reply(
    (claimedTotal === null ? '' : `<p class="${design.classes.total}">${words.total(claimedTotal)}</p>`) +
      renderRows(site.shuffled ? random.shuffle(shown) : shown, { design, showCompany: site.showCompany, linkOf }) +
      renderPager(asked, site.repeatLastPage ? asked + 1 : last, pathOf, design),
  );
}

function detailPage(site: Site, id: string): Reply {
  const job = site.jobs.find((candidate) => candidate.id === id);
  return job ? { body: renderPage(job.title, renderDetail(job, site.design), site) } : NOT_FOUND;
}

function otherPage(site: Site, path: string): Reply {
  if (path === '/robots.txt') return textReply(site.robots ?? 'User-agent: *\nDisallow: /apply/\n');
  if (path !== '/') return NOT_FOUND;
  const { careers } = CHROME_WORDS[site.design.language];
  const content = `<h1>${escapeHtml(site.company)}</h1><p><a href="/jobs">${careers}</a></p>`;
  return { body: renderPage(site.company, content, site) };
}

/** A careers site: a home page, a paged list at `/jobs`, a page for each job, and robots.txt. */
export function listingSite(initial: ListingOptions): ListingSite {
  let options = initial;
  let site = settle(options, companyName(options.seed ?? 0));
  let visits = 0;

  function route(url: URL): [Handler, Fault?] {
    const page = pageOf(url, site.perPage);
    if (page) return [() => listingPage(site, page, ++visits), site.faults?.[page] ?? site.faults?.listing];
    const id = jobIdOf(url);
    return id ? [() => detailPage(site, id), site.faults?.details] : [() => otherPage(site, url.pathname)];
  }

  return {
    handler(request) {
      const [handler, fault] = route(request.url);
      return (fault?.(handler) ?? handler)(request);
    },
    change(changes) {
      options = { ...options, ...changes };
      site = settle(options, site.company);
    },
    pageOf: (path) => pageOf(new URL(path, 'http://site'), site.perPage),
  };
}
