import { once } from 'node:events';
import { messageOf, type Settings } from '@jobfleet/core';
import { loadRedactor } from '@jobfleet/model';
import { destination, type Logger, pino, stdTimeFunctions } from 'pino';
import { type Engine, openEngine } from './engine.ts';
import type { Service } from './repeat.ts';

function logEvents({ events }: Engine, log: Logger): void {
  events.on('page', (page) => log[page.message ? 'warn' : 'debug'](page, `page ${page.outcome}`));
  events.on('invalid', (fault) => log.warn(fault, 'page failed validation'));
  events.on('learned', (lesson) => log.info(lesson, 'extractor learned'));
  events.on('model', (call) => log.info(call, `model ${call.outcome}`));
  events.on('runEnded', (run) => log[run.status === 'complete' ? 'info' : 'warn'](run, 'run ended'));
  events.on('breaker', (change) => log[change.to === 'open' ? 'warn' : 'info'](change, `breaker ${change.to}`));
  events.on('trouble', ({ doing, error, runId }) => log.error({ runId, message: messageOf(error) }, `failed ${doing}`));
}

/** Runs a service until the signal fires, logging JSON lines to standard error. */
export async function runDaemon(
  name: string,
  settings: Settings,
  signal: AbortSignal,
  start: (engine: Engine) => Service | Promise<Service>,
): Promise<void> {
  const redact = await loadRedactor(settings.redaction);
  const redacted = (value: unknown): unknown => (typeof value === 'string' ? redact(value) : value);
  const serializers = { message: redacted, source: redacted };
  const log = pino({ name, serializers, timestamp: stdTimeFunctions.isoTime }, destination({ fd: 2, sync: true }));
  const engine = await openEngine(settings);
  logEvents(engine, log);
  try {
    const service = await start(engine);
    log.info({ mode: engine.store.mode }, 'started');
    if (!signal.aborted) await once(signal, 'abort');
    await service.stop();
  } finally {
    await engine.close();
  }
  log.info('stopped');
}
