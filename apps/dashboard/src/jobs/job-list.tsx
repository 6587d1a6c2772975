import type { Job } from '@jobfleet/core';
import type { ReactNode } from 'react';
import { Status, When } from '../ui/bits.tsx';
import { useKey } from '../ui/use-key.ts';
import { counted, label, payText } from '../ui/words.ts';
import type { JobView } from './use-job-view.ts';

function JobRow({ job, view }: { job: Job; view: JobView }): ReactNode {
  return (
    <button
      type="button"
      className="job-row"
      id={`job-${job.id}`}
      aria-current={job.id === view.selected}
      onClick={() => view.set({ job: job.id })}
    >
      <span className="job-main">
        <strong dir="auto">{job.title}</strong>
        <span className="quiet">
          {[job.company ?? job.sources[0]?.source, job.location].filter(Boolean).join(' · ')}
        </span>
      </span>
      <span className="job-marks">
        {job.status === 'closed' && <Status of="closed" />}
        {job.workplace && <span className="mark">{label(job.workplace)}</span>}
        {job.sources.length > 1 && <span className="mark">{counted(job.sources.length, 'source')}</span>}
      </span>
      <span className="job-side">
        <span>{job.salary && payText(job.salary)}</span>
        <span className="quiet">
          <When at={job.postedAt} />
        </span>
      </span>
    </button>
  );
}

/** j and k move through the list; with a job's pane open, it follows. */
export function JobList({ jobs, view }: { jobs: Job[]; view: JobView }): ReactNode {
  useKey(['j', 'k'], (key) => {
    const at = jobs.findIndex(
      ({ id }) => id === view.selected || (!view.selected && `job-${id}` === document.activeElement?.id),
    );
    const next = jobs[Math.max(0, at + (key === 'j' ? 1 : -1))];
    if (!next) return;
    document.getElementById(`job-${next.id}`)?.focus();
    if (view.selected) view.set({ job: next.id }, true);
  });
  return (
    <ul className="job-list" aria-label="Jobs">
      {jobs.map((job) => (
        <li key={job.id}>
          <JobRow job={job} view={view} />
        </li>
      ))}
    </ul>
  );
}
