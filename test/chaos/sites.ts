import { type faults, listingSite, makeJobs, type PracticeJob, type Served, serve } from '@jobfleet/practice';
import { scriptedSite } from '@jobfleet/practice/scripted/scripted-site';

/** Requests a second to the one site that always has more to read than that allows. */
export const PACED_RATE = 4;

const PLANS = [
  { kind: 'plain', size: 30, perPage: 30, rate: 0 },
  { kind: 'plain', size: 60, perPage: 10, rate: 0 },
  { kind: 'plain', size: 40, perPage: 10, rate: 20 },
  { kind: 'paced', size: 20, perPage: 10, rate: PACED_RATE },
  { kind: 'browser', size: 20, perPage: 10, rate: 0 },
] as const;

/** Enough new jobs for any length of suite that a person would wait for. */
const SPARE_JOBS = 2000;

export interface Site extends Served {
  kind: (typeof PLANS)[number]['kind'];
  rate: number;
  /** The truth: what it lists now, and what it has taken down. */
  jobs: PracticeJob[];
  gone: PracticeJob[];
  /** Puts a new job in the place of an old one, so that no other moves to another page. */
  replace(index: number): void;
  /** The next few requests meet this fault. */
  misbehave(count: number, fault: faults.Fault): void;
}

async function startSite({ kind, size, perPage, rate }: (typeof PLANS)[number], index: number): Promise<Site> {
  const spare = makeJobs(size + SPARE_JOBS, { seed: index + 1 });
  const jobs = spare.splice(0, size);
  const gone: PracticeJob[] = [];
  const { handler } =
    kind === 'browser' ? scriptedSite({ kind: 'linked', jobs, perPage }) : listingSite({ jobs, perPage });
  const waiting: faults.Fault[] = [];
  const served = await serve((request) => (waiting.shift()?.(handler) ?? handler)(request), {
    host: `127.0.0.${index + 2}`,
  });
  return {
    ...served,
    kind,
    rate,
    jobs,
    gone,
    replace: (place) => void gone.push(...jobs.splice(place, 1, spare.pop() as PracticeJob)),
    misbehave: (count, fault) => void waiting.push(...Array<faults.Fault>(count).fill(fault)),
  };
}

export function startSites(): Promise<Site[]> {
  return Promise.all(PLANS.map(startSite));
}
