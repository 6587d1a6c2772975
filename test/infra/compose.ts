import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { parse } from 'yaml';
import { requireProgram } from '../services/server.ts';

export const SECRETS = {
  POSTGRES_PASSWORD: 'postgres-secret',
  REDIS_PASSWORD: 'redis-secret',
  GRAFANA_PASSWORD: 'grafana-secret',
  JOBFLEET_TOKEN: 'a-token-that-is-long-enough',
};

export const inCheckout = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** YAML, or JSON, which is a part of it. */
export const readConfig = (path: string) => parse(readFileSync(inCheckout(path), 'utf8'));

export async function runProgram(name: string, args: string[]): Promise<string> {
  const options = { cwd: inCheckout(''), env: { PATH: process.env.PATH, HOME: process.env.HOME } };
  return (await promisify(execFile)(requireProgram(name), args, options)).stdout;
}

/** The services as Compose itself reads them, with these variables in the place of the developer's .env file. */
export async function composeServices(env: Record<string, string> = SECRETS) {
  const folder = await mkdtemp(join(tmpdir(), 'jobfleet-compose-'));
  const file = join(folder, '.env');
  await writeFile(
    file,
    Object.entries(env).map(([name, value]) => `${name}=${value}\n`),
  );
  const args = ['--file', 'docker-compose.yml', '--env-file', file, 'config'];
  return parse(await runProgram('docker-compose', args).finally(() => rm(folder, { recursive: true }))).services;
}

/** Every query of the dashboard and of the alert rules. */
export function allQueries(): string[] {
  const targets = readConfig('infra/grafana/dashboards/jobfleet.json').panels.flatMap((panel) => panel.targets);
  const rules = readConfig('infra/prometheus/alerts.yml').groups.flatMap((group) => group.rules);
  return [...targets, ...rules].map(({ expr }) => expr.replaceAll('$__rate_interval', '1m'));
}
