import { jobPath, makeJobs, serve } from '@jobfleet/practice';
import { scriptedSite } from '@jobfleet/practice/scripted/scripted-site';
import type { ScriptedPlan } from './scripted-sites.ts';
import { offerSites, type Target } from './start-sites.ts';

const HOSTS = 4;
const ROWS_A_PAGE = 25;

await offerSites<ScriptedPlan>(async ({ kind, pagesEach }, record) => {
  const next = kind === 'linked' ? 'a[rel=next]' : '#app button:enabled';
  const selectors = { row: '.opening', next, fields: { title: 'h3', location: '.location' } };
  const targets: Target[] = [];
  for (let seed = 0; seed < HOSTS; seed++) {
    const jobs = makeJobs(pagesEach * ROWS_A_PAGE, { seed });
    const { handler } = scriptedSite({ kind, jobs, perPage: ROWS_A_PAGE });
    const { url } = await serve(handler, { host: `127.0.0.${seed + 1}` });
    record(jobs.map((job) => ({ title: job.title, location: job.location, url: url + jobPath(job) })));
    targets.push({ url: `${url}/jobs`, selectors });
  }
  return { targets, pages: HOSTS * pagesEach };
});
