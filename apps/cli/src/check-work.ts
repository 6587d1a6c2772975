import { type Settings, UsageError } from '@jobfleet/core';

export function checkWork(work: boolean, { fleet }: Settings): void {
  if (!work && !fleet)
    throw new UsageError('--no-work needs a fleet to do the work. Set JOBFLEET_DATABASE_URL and JOBFLEET_REDIS_URL.');
}
