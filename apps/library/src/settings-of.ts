import { readSettings, type Settings } from '@jobfleet/core';
import { withChoices } from '@jobfleet/harvest/run-options';
import { checkInput } from '@jobfleet/service';
import { z } from 'zod';

const optionsSchema = z
  .strictObject({
    home: z.string().min(1),
    fleet: z.strictObject({ databaseUrl: z.string().min(1), redisUrl: z.string().min(1) }),
    rate: z.number().nonnegative(),
    allowHosts: z.array(z.string()),
  })
  .partial();

export function settingsOf(options: unknown): Settings {
  const { home, fleet, rate, allowHosts } = checkInput(optionsSchema, options);
  // A program that names its store must not be sent to another by the environment.
  const store = (home ?? fleet) && {
    JOBFLEET_HOME: home ?? process.env.JOBFLEET_HOME,
    JOBFLEET_DATABASE_URL: fleet?.databaseUrl,
    JOBFLEET_REDIS_URL: fleet?.redisUrl,
  };
  const settings = readSettings({ ...process.env, ...store });
  return withChoices({ ...settings, allowHosts: allowHosts ?? settings.allowHosts }, { rate });
}
