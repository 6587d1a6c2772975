import { randomInt } from 'node:crypto';
import { cp, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeJobs } from '@jobfleet/practice';
import { expect, onTestFinished, test, vi } from 'vitest';
import { allQueries, composeServices, inCheckout, readConfig, SECRETS } from '../infra/compose.ts';
import { freePort, requireProgram, startServer } from '../services/server.ts';
import { useJobfleet, useSite } from './kit/index.ts';

const PATIENTLY = { timeout: 120_000, interval: 500 };
const CONTAINERS = ['scheduler', 'worker', 'worker', 'server'];

async function useProgram([name, ...args], folder, url, ready) {
  const server = await startServer({ url, folder, command: requireProgram(name), args, ready, signal: 'SIGKILL' });
  onTestFinished(server.stop);
  return server.url;
}

async function useRedis({ command }, composeUrl) {
  const port = await freePort();
  const folder = await mkdtemp(join(tmpdir(), 'jobfleet-redis-'));
  const url = composeUrl.replace('redis:6379', `127.0.0.1:${port}`);
  return useProgram([...command, '--bind', '127.0.0.1', '--port', `${port}`], folder, url, /Ready to accept/);
}

/** The shipped configuration, with the answers that Docker's DNS would give written in. */
async function usePrometheus({ command }, containers) {
  const folder = await mkdtemp(join(tmpdir(), 'jobfleet-prometheus-'));
  await cp(inCheckout('infra/prometheus'), folder, { recursive: true });
  const config = readConfig('infra/prometheus/prometheus.yml');
  const [{ dns_sd_configs, ...job }] = config.scrape_configs;
  const [{ names, port }] = dns_sd_configs;
  job.static_configs = names.map((name) => ({
    targets: containers.filter(({ service }) => service === name).map(({ address }) => `${address}:${port}`),
    labels: { __meta_dns_name: name },
  }));
  const global = { scrape_interval: '2s', evaluation_interval: '2s' };
  await writeFile(join(folder, 'prometheus.yml'), JSON.stringify({ ...config, global, scrape_configs: [job] }));
  const address = `127.0.0.1:${await freePort()}`;
  const args = command.map((word) => word.replace(/=(\/etc)?\/prometheus/, `=${folder}`));
  const url = await useProgram(
    ['prometheus', ...args, `--web.listen-address=${address}`],
    folder,
    `http://${address}`,
    /ready to receive/,
  );
  return async (path, parameters = {}) => {
    const reply = await (await fetch(`${url}/api/v1/${path}?${new URLSearchParams(parameters)}`)).json();
    expect(reply, parameters.query).toMatchObject({ status: 'success' });
    return reply.data;
  };
}

/** Each container becomes a process with a loopback address of its own, in the place of all interfaces. */
function startContainers(jobfleet, services) {
  const network = `127.${randomInt(100, 250)}.${randomInt(250)}`;
  const { JOBFLEET_DATABASE_URL, JOBFLEET_REDIS_URL, JOBFLEET_ALLOW_HOSTS, JOBFLEET_RATE } = jobfleet.env;
  return CONTAINERS.map((service, index) => {
    const address = `${network}.${index + 2}`;
    const { command, environment } = JSON.parse(JSON.stringify(services[service]).replaceAll('0.0.0.0', address));
    Object.assign(jobfleet.env, environment, {
      JOBFLEET_DATABASE_URL,
      JOBFLEET_REDIS_URL,
      JOBFLEET_ALLOW_HOSTS,
      JOBFLEET_RATE,
    });
    return { service, address, ...jobfleet.start(...command) };
  });
}

test("the compose file's commands make a fleet that a real Prometheus watches", async () => {
  const services = await composeServices();
  const JOBFLEET_REDIS_URL = await useRedis(services.redis, services.worker.environment.JOBFLEET_REDIS_URL);
  const jobfleet = await useJobfleet('fleet', { daemons: false, env: { JOBFLEET_REDIS_URL } });
  const containers = startContainers(jobfleet, services);
  const api = await usePrometheus(services.prometheus, containers);
  const values = async (query) => (await api('query', { query })).result.map(({ value }) => Number(value[1]));
  const expectSoon = (query, expected) =>
    vi.waitFor(async () => expect(await values(query), query).toEqual(expected), PATIENTLY);
  await expectSoon('sum(up{service="worker"})', [2]);
  await expectSoon('sum(jobfleet_dependency_up)', [2 * CONTAINERS.length]);

  const site = await useSite({ jobs: makeJobs(50), perPage: 20 });
  for (const _ of ['new', 'again'])
    expect((await jobfleet.run('collect', site.url, '--no-details', '--no-work')).code).toBe(0);
  await expectSoon('sum(jobfleet_pages_total{via="http",outcome="done"})', [6]);
  await expectSoon('sum(jobfleet_postings_new_total)', [50]);
  await expectSoon('sum(jobfleet_postings_duplicate_total)', [50]);
  await expectSoon('sum(jobfleet_runs_ended_total{status="complete"})', [2]);
  await expectSoon('max(jobfleet_fleet_processes{role="worker"})', [2]);
  await expectSoon('jobfleet_fleet_sources', [1, 1]);

  for (const query of allQueries()) await values(query);
  const { groups } = await api('rules');
  expect(groups[0].rules.filter(({ health }) => health !== 'ok')).toEqual([]);

  const server = `http://${containers.at(-1).address}:8470`;
  const statusOf = async (path, headers = {}) => (await fetch(server + path, { headers })).status;
  expect([await statusOf('/healthz'), await statusOf('/readyz'), await statusOf('/metrics')]).toEqual([200, 200, 401]);
  expect(await statusOf('/metrics', { authorization: `Bearer ${SECRETS.JOBFLEET_TOKEN}` })).toBe(200);

  const findings = JSON.parse((await jobfleet.run('doctor', '--format', 'json')).stdout);
  expect(findings.filter(({ status }) => status === 'broken')).toEqual([]);
  expect(findings.filter(({ part }) => part === 'queue')).toMatchObject([{ status: 'ok' }]);
  expect(findings).toContainEqual(expect.objectContaining({ detail: '2 workers alive.' }));

  const ends = await Promise.all(containers.map(({ child, done }) => child.kill('SIGTERM') && done));
  expect(ends.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
});
