import { readSettings } from '@jobfleet/core';
import { runDaemon } from '@jobfleet/harvest/daemon';
import { type RunChoices, withChoices } from '@jobfleet/harvest/run-options';
import { checkExposure, readTokens, type ServerOptions, startServer } from '@jobfleet/server';
import { checkWork } from '../check-work.ts';
import { say } from '../say.ts';
import { stopSignal } from '../stop-signal.ts';

export function runServe(flags: ServerOptions & RunChoices & { work: boolean }): Promise<void> {
  const settings = withChoices(readSettings(), flags);
  const options = { ...flags, tokens: readTokens(process.env) };
  checkExposure(options);
  checkWork(flags.work, settings);
  return runDaemon('serve', settings, stopSignal(), async (engine) => {
    const server = await startServer(engine, settings, options);
    say(`The dashboard is at ${server.url} and the API under ${server.url}/api`);
    return server;
  });
}
