import { type Reply, redirectReply } from '../handler.ts';
import { escapeHtml } from '../html.ts';
import { boardRoutes, forJob, type PracticeAts, type PracticeBoard } from './board.ts';
import { jobPage, page } from './pages.ts';

function table({ company, jobs }: PracticeBoard): Reply {
  const rows = jobs.map(
    (job) => `<tr><td><a class="job_title_link" href="/apply/jobs/details/${job.id}?&amp;">${escapeHtml(job.title)}</a>
<span class="resumator_department">${job.department}</span></td><td>${job.location}</td></tr>`,
  );
  return page(
    `${company} - Career Page`,
    `<table>${rows.join('') || '<tr><td>There are no open positions.</td></tr>'}</table>`,
  );
}

export const jazzhr: PracticeAts = {
  boardUrl: (slug) => `https://${slug}.applytojob.com/apply`,
  hosts: (boards) => ({
    '*.applytojob.com': boardRoutes(
      boards,
      { '/apply/jobs': table, '/apply/:id': forJob(jobPage) },
      redirectReply('https://www.jazzhr.com/'),
    ),
    'www.jazzhr.com': () => page('Recruiting software'),
  }),
};
