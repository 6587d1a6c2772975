import { DEFAULT_RUN_OPTIONS, type RunOptions, type Settings } from '@jobfleet/core';
import { parseAllowHosts } from '@jobfleet/net/guard/guard';
import type { RunFlags } from './options.ts';

/** The run options that the call or the environment sets. */
export function givenRunOptions(flags: RunFlags, settings: Settings): Partial<RunOptions> {
  const allowHosts = [...settings.allowHosts, ...(flags.allowHost ?? [])];
  parseAllowHosts(allowHosts);
  const given: Partial<RunOptions> = {
    rate: flags.rate ?? settings.rate ?? undefined,
    allowHosts: allowHosts.length > 0 ? allowHosts : undefined,
    details: flags.details === false ? false : undefined,
    detailAgeMs: flags.detailAge,
    maxRows: flags.maxRows,
    maxPages: flags.maxPages,
    timeoutMs: flags.timeout,
  };
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
}

export function runOptionsOf(flags: RunFlags, settings: Settings): RunOptions {
  return { ...DEFAULT_RUN_OPTIONS, ...givenRunOptions(flags, settings) };
}
