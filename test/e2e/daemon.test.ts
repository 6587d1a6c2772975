import { execFileSync } from 'node:child_process';
import { makeJobs } from '@jobfleet/practice';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startPostgres, startRedis } from '../services/index.ts';
import { checkpoint, useJobfleet, useSite } from './kit/index.ts';

const PATIENTLY = { timeout: 90_000, interval: 200 };

async function startDaemon(jobfleet, ...args) {
  const { child, said, done } = jobfleet.start(...args, '--metrics-port', 0);
  const log = () => said.stderr.split('\n').slice(0, -1).map(JSON.parse);
  const logged = (msg) => vi.waitUntil(() => log().find((line) => line.msg === msg), PATIENTLY);
  const { metricsPort } = await logged('started');
  const get = (path) => fetch(`http://127.0.0.1:${metricsPort}${path}`);
  return { log, logged, get, metricsPort, terminate: () => child.kill('SIGTERM') && done };
}

/** A worker that has page 2 of a run in hand, until the test releases it. */
async function busyWorker(env, ...args) {
  const pause = checkpoint();
  const site = await useSite({ jobs: makeJobs(60), perPage: 20, faults: { 2: pause.fault } });
  const jobfleet = await useJobfleet('fleet', { daemons: false, env });
  const [worker, scheduler] = await Promise.all([
    startDaemon(jobfleet, 'worker', ...args),
    startDaemon(jobfleet, 'scheduler', ...args),
  ]);
  jobfleet.start('collect', site.url, '--no-details', '--no-work');
  await pause.reached;
  const secondPage = async () => (await jobfleet.sql('select state, attempts from jobfleet.pages order by id'))[1];
  return { jobfleet, worker, scheduler, secondPage, release: pause.release };
}

describe('on SIGTERM a worker', () => {
  test('stops being ready, commits the page in hand, and leaves the list of live processes', async () => {
    const { jobfleet, worker, secondPage, release } = await busyWorker(
      { JOBFLEET_LOG_LEVEL: 'debug' },
      '--drain',
      '5m',
    );
    expect(await (await worker.get('/readyz')).json()).toEqual({ ok: true, store: true, queue: true });
    expect(await jobfleet.sql('select from jobfleet.processes')).toHaveLength(2);
    expect(await jobfleet.run('worker', '--metrics-port', worker.metricsPort)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Change --metrics-port'),
    });

    const ended = worker.terminate();
    await worker.logged('draining');
    expect((await worker.get('/readyz')).status).toBe(503);
    expect((await worker.get('/healthz')).status).toBe(200);
    release();

    expect(await ended).toMatchObject({ code: 0, stdout: '' });
    expect(await secondPage()).toMatchObject({ state: 'done' });
    expect(worker.log()).toContainEqual(expect.objectContaining({ level: 'debug', msg: 'page done', runId: 1 }));
    expect(await jobfleet.sql('select roles from jobfleet.processes')).toEqual([{ roles: ['scheduler'] }]);
  });

  test('gives back a page that does not finish in time, and spends none of its attempts', async () => {
    const { worker, secondPage } = await busyWorker({ JOBFLEET_DRAIN: '10s' });
    expect(await worker.terminate()).toMatchObject({ code: 0 });
    expect(await secondPage()).toEqual({ state: expect.stringMatching(/pending|queued/), attempts: 0 });
    expect(worker.log().map(({ level }) => level)).not.toContain('debug');
  });
});

/** Postgres has a process for each connection. */
function freeze({ pid }) {
  const children = execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
    .flatMap(([child, parent]) => (parent === pid ? [child] : []));
  const signal = (name) => [pid, ...children].map((one) => process.kill(one, name));
  signal('SIGSTOP');
  onTestFinished(() => void signal('SIGCONT'));
}

test.each([
  { outage: 'Redis is down', lost: 'queue', cause: (server) => server.stop() },
  { outage: 'Postgres is down', lost: 'store', cause: (server) => server.stop() },
  { outage: 'Postgres hangs', lost: 'store', cause: freeze, exit: 1 },
])('while $outage, probes say so and processes stop by their deadline', async ({ lost, cause, exit }) => {
  const server = await (lost === 'queue' ? startRedis() : startPostgres());
  onTestFinished(server.stop);
  const setting = lost === 'queue' ? 'JOBFLEET_REDIS_URL' : 'JOBFLEET_DATABASE_URL';
  const { worker, scheduler } = await busyWorker({ [setting]: server.url }, '--drain', '3s');
  await cause(server);

  const [ready, health, metrics] = await Promise.all([
    worker.get('/readyz'),
    worker.get('/healthz'),
    scheduler.get('/metrics'),
  ]);
  expect(await ready.json()).toEqual({ store: true, queue: true, ok: false, [lost]: false });
  expect([ready.status, health.status]).toEqual([503, 200]);
  const figures = await metrics.text();
  expect(figures).toContain(`jobfleet_dependency_up{dependency="${lost}"} 0`);
  expect(figures.includes('jobfleet_fleet_sources 1')).toBe(lost === 'queue');
  expect(figures.includes('jobfleet_fleet_queue_depth{')).toBe(lost === 'store');

  for (const { code, stderr } of await Promise.all([worker.terminate(), scheduler.terminate()])) {
    expect(stderr).toContain(code === 0 ? '"stopped"' : 'did not stop in time');
    if (exit) expect(code).toBe(exit);
  }
});
