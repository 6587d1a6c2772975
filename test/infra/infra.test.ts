import { readFileSync } from 'node:fs';
import { parseDuration } from '@jobfleet/core';
import { expect, test } from 'vitest';
import { allQueries, composeServices, inCheckout, readConfig, runProgram, SECRETS } from './compose.ts';

const ROLES = ['scheduler', 'worker', 'server'];

test.each(Object.keys(SECRETS))('Compose refuses to start without %s', async (name) => {
  await expect(composeServices({ ...SECRETS, [name]: '' })).rejects.toThrow(name);
});

test('ports are published on loopback alone, and a worker has none that would keep it from scaling', async () => {
  const { services } = readConfig('docker-compose.yml');
  const published = Object.values(services).flatMap(({ ports = [] }) => ports);
  expect(published.map((port) => port.split(':')[0])).toEqual(['127.0.0.1', '127.0.0.1', '127.0.0.1']);
  expect(services.worker.ports).toBeUndefined();
  expect((await composeServices({ ...SECRETS, WORKERS: '7' })).worker.deploy.replicas).toBe(7);
});

test("Prometheus looks up every role by its service's name, and Docker waits for each to drain", async () => {
  const services = await composeServices();
  const [lookUp] = readConfig('infra/prometheus/prometheus.yml').scrape_configs[0].dns_sd_configs;
  expect(lookUp).toMatchObject({ names: ROLES, type: 'A' });
  for (const { environment, stop_grace_period: grace } of ROLES.map((role) => services[role])) {
    expect(environment).toMatchObject({ JOBFLEET_METRICS_PORT: `${lookUp.port}`, JOBFLEET_METRICS_HOST: '0.0.0.0' });
    expect(parseDuration(grace, 'grace')).toBeGreaterThan(parseDuration(environment.JOBFLEET_DRAIN, 'drain'));
  }
});

test('the image does not run as root', () => {
  const lastStage = readFileSync(inCheckout('infra/Dockerfile'), 'utf8')
    .split(/^FROM /m)
    .at(-1);
  expect(lastStage.match(/^USER .*/gm)).toEqual(['USER node']);
});

test('promtool takes the configuration, and every alert fires when it should', async () => {
  expect(await runProgram('promtool', ['check', 'config', 'infra/prometheus/prometheus.yml'])).toContain('SUCCESS');
  expect(await runProgram('promtool', ['test', 'rules', 'infra/prometheus/alerts.test.yml'])).toContain('SUCCESS');
  const fired = readConfig('infra/prometheus/alerts.test.yml')
    .tests.flatMap((one) => one.alert_rule_test)
    .flatMap(({ alertname, exp_alerts }) => (exp_alerts ? [alertname] : []));
  expect(fired).toEqual(readConfig('infra/prometheus/alerts.yml').groups[0].rules.map(({ alert }) => alert));
});

test('no query adds up a figure of the whole fleet', () => {
  const uses = allQueries().flatMap((query) => query.match(/(\w+(?: by \([\w, ]+\) )?\()?jobfleet_fleet_/g) ?? []);
  expect(uses.length).toBeGreaterThan(10);
  for (const use of uses) expect(use).toMatch(/^(max|absent)\b/);
});

test('every panel reads the data source that Grafana is given', () => {
  const [{ uid }] = readConfig('infra/grafana/provisioning/datasources/prometheus.yml').datasources;
  const { panels } = readConfig('infra/grafana/dashboards/jobfleet.json');
  expect(new Set(panels.map(({ datasource }) => datasource.uid))).toEqual(new Set([uid]));
});
