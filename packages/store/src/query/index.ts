export { type FacetOptions, facetJobs } from './facet-jobs.ts';
export type { Search } from './find-matches.ts';
export { jobQuerySchema, parseJobQuery } from './job-query-schema.ts';
export { listJobs } from './list-jobs.ts';
export { getJob } from './load-jobs.ts';
export { type JobPage, searchJobs } from './search-jobs.ts';
