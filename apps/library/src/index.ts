export { ConflictError, NotFoundError, UsageError } from '@jobfleet/core/errors';
export type { EmploymentType, Job, JobSource, PayPeriod, Place, Salary, Workplace } from '@jobfleet/core/job';
export type { JobFacets } from '@jobfleet/core/job-query';
export type { Run, RunStatus, StopReason } from '@jobfleet/core/run';
export { openJobfleet } from './open-jobfleet.ts';
export type * from './types.ts';
