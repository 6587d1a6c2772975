import { jsonReply, type Reply, type SiteRequest } from '../handler.ts';
import { escapeHtml, slugOf } from '../html.ts';
import type { PracticeJob } from '../make-jobs.ts';
import { boardRoutes, forJob, numberIn, type PracticeAts, type PracticeBoard, pageOf } from './board.ts';
import { jobPage, page, xmlFields, xmlReply } from './pages.ts';

export interface SuccessFactorsBoard extends PracticeBoard {
  /** A newer site, whose search page has no rows. Its jobs are dealt out between two locales. */
  scripted?: boolean;
}

const HTML_PAGE_SIZE = 25;
const JSON_PAGE_SIZE = 10;
const LOCALES = ['en_US', 'de_DE'];
const STYLES = '<link rel="stylesheet" href="/platform/css/j2w/min/site.css">';

const pathOf = (job: PracticeJob) => `/job/${slugOf(job.title)}/${job.id}/`;

function searchPage(board: SuccessFactorsBoard, request: SiteRequest): Reply {
  if (board.scripted)
    return page('Jobs', LOCALES.map((locale) => `<a href="/?locale=${locale}">${locale}</a>`).join(''), STYLES);
  const offset = numberIn(request, 'startrow');
  const rows = pageOf(board, offset, HTML_PAGE_SIZE).map((job) => {
    const link = `<a class="jobTitle-link" href="${pathOf(job)}">${escapeHtml(job.title)}</a>`;
    return `<tr class="data-row"><td>${link}<div>${link}</div></td><td><span class="jobLocation">${job.location}</span></td></tr>`;
  });
  const label = `Results <b>${offset + 1} – ${offset + rows.length}</b> of <b>${board.jobs.length.toLocaleString('en')}</b>`;
  return page('Jobs', `<span class="paginationLabel">${label}</span><table>${rows.join('')}</table>`, STYLES);
}

function feed({ jobs, company, feedOff }: PracticeBoard, { url }: SiteRequest): Reply {
  if (feedOff) return page('Error');
  const items = jobs.map((job) => {
    const title = `${job.title} (${job.location})`;
    const fields = {
      title,
      link: url.origin + pathOf(job),
      'g:id': job.id,
      'g:employer': company,
      'g:location': job.location,
    };
    return `<item>${xmlFields(fields)}<description><![CDATA[${escapeHtml(job.description)}]]></description></item>`;
  });
  return xmlReply(`<rss version="2.0"><channel><title>Jobs</title>${items.join('')}</channel></rss>`);
}

function jsonSearch(board: PracticeBoard, { body }: SiteRequest): Reply {
  const { locale, pageNumber } = JSON.parse(body);
  const jobs = board.jobs.filter((_job, at) => LOCALES[at % LOCALES.length] === locale);
  const jobSearchResult = pageOf({ jobs }, pageNumber * JSON_PAGE_SIZE, JSON_PAGE_SIZE).map((job) => ({
    response: {
      id: job.id,
      unifiedStandardTitle: job.title,
      unifiedUrlTitle: slugOf(job.title),
      jobLocationShort: [job.location],
    },
  }));
  return jsonReply({ totalJobs: jobs.length, jobSearchResult });
}

export const successfactors: PracticeAts<SuccessFactorsBoard> = {
  boardUrl: (slug) => `https://${slug}.successfactors.example/search/`,
  hosts: (boards) => ({
    '*.successfactors.example': boardRoutes(boards, {
      '/search': searchPage,
      '/sitemal.xml': feed,
      '/services/recruiting/v1/jobs': jsonSearch,
      '/job/[^/]+/:id(?:/|-\\w+)': forJob(jobPage),
    }),
  }),
};

function classicJob(job: PracticeJob): string {
  const fields = xmlFields({ JobTitle: job.title, 'Job-Description': job.description, ReqId: job.id });
  return `<Job>${fields}<>1</><filter1>${xmlFields({ label: 'City', value: job.city })}</filter1></Job>`;
}

export const successfactorsClassic: PracticeAts = {
  boardUrl: (slug) => `https://career4.successfactors.com/career?company=${slug}`,
  hosts: (boards) => ({
    'career4.successfactors.com': boardRoutes(
      boards,
      { '/career': ({ jobs }) => xmlReply(`<Job-Listing>${jobs.map(classicJob).join('')}</Job-Listing>`) },
      page('Error'),
    ),
  }),
};
