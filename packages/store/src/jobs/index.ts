export { type Change, latestCursor, readChanges } from './change-log.ts';
export type { JobRow } from './compose-job.ts';
export { type DeriveCounts, deriveJobs, rederiveJobs } from './derive-jobs.ts';
export { listEmployerAliases, removeEmployerAlias, setEmployerAlias } from './employer-aliases.ts';
export { type ExplainedPosting, type Explanation, explainJob } from './explain-job.ts';
export { findJob } from './find-job.ts';
export { mergeJobs, splitJob } from './overrides.ts';
export { type ChangedPosting, loadChanged } from './posting.ts';
export { type RederiveProgress, rederiveAll } from './rederive-all.ts';
