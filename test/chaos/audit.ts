import { jobPath, type LoggedRequest, type PracticeJob } from '@jobfleet/practice';
import type { Store } from '@jobfleet/store';
import type { Site } from './sites.ts';

/** Each query counts the rows that break a promise. */
const BREACHES = {
  'runs that did not end': `select from jobfleet.runs where ended_at is null`,
  'pages left open': `select from jobfleet.pages where state not in ('done', 'failed')`,
  'runs that overlap another of their source': `
    select from jobfleet.runs r join jobfleet.runs before on before.id = r.previous_run_id
    where before.ended_at > r.progress_at`,
  'runs that ended for a reason other than a failing site': `
    select from jobfleet.runs where stop_reason not in ('end_of_list', 'fetch_failed')`,
  'sources whose runs do not add up to their postings': `
    select from (select source_id, sum(added) as added, sum(closed) as closed from jobfleet.runs group by 1) r
    full join (select source_id, count(*) as added, count(closed_at) as closed from jobfleet.postings group by 1) p
    using (source_id) where (r.added, r.closed) is distinct from (p.added, p.closed)`,
  'jobs that were closed and came back': `select from jobfleet.changes where kind = 'reopened'`,
  'open jobs with no description': `select from jobfleet.jobs where closed_at is null and description is null`,
};

function urlsOf(sites: Site[], which: (site: Site) => PracticeJob[]): Set<string> {
  return new Set(sites.flatMap((site) => which(site).map((job) => site.url + jobPath(job))));
}

/** Compares the store with what the sites truly list. Every count in the result must be zero. */
export async function audit({ pool }: Store, sites: Site[]): Promise<Record<string, number>> {
  const { rows: jobs } = await pool.query<{ url: string; open: boolean }>(
    'select url, closed_at is null as open from jobfleet.jobs',
  );
  const [listed, gone] = [urlsOf(sites, (site) => site.jobs), urlsOf(sites, (site) => site.gone)];
  const found = new Set(jobs.map(({ url }) => url));
  const counts: Record<string, number> = {
    'jobs missing': [...listed].filter((url) => !found.has(url)).length,
    'jobs doubled': jobs.length - found.size,
    'jobs wrongly closed': jobs.filter(({ url, open }) => !open && !gone.has(url)).length,
    'jobs wrongly open': jobs.filter(({ url, open }) => open && !listed.has(url)).length,
  };
  for (const [name, query] of Object.entries(BREACHES)) counts[name] = (await pool.query(query)).rows.length;
  return counts;
}

/** The most requests that arrived within any one span of time. */
export function busiestSpan(requests: LoggedRequest[], spanMs: number): number {
  const times = requests.map(({ time }) => time);
  let first = 0;
  return times.reduce((most, time, last) => {
    while ((times[first] as number) <= time - spanMs) first++;
    return Math.max(most, last - first + 1);
  }, 0);
}
