import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readSettings, type Settings } from '@jobfleet/core';
import { openStore, type Store } from '@jobfleet/store';
import { type Server, startPostgres, startRedis } from '../services/index.ts';

const BIN = fileURLToPath(new URL('../../dist/jobfleet.js', import.meta.url));

/** One place in the fleet, whose process is replaced when it is killed. */
export interface Daemon {
  readonly pid: number;
  frozen: boolean;
  signal(name: NodeJS.Signals): void;
  killAndReplace(): Promise<void>;
  stop(): Promise<void>;
}

export interface Fleet {
  settings: Settings;
  store: Store;
  postgres: Server;
  redis: Server;
  schedulers: Daemon[];
  workers: Daemon[];
  /** Processes that ended without being told to. */
  deaths: string[];
  stop(): Promise<void>;
}

function startDaemon(role: string, env: NodeJS.ProcessEnv, logPath: string, deaths: string[]): Daemon {
  const log = createWriteStream(logPath);
  function start(): ChildProcess {
    const started = spawn(process.execPath, [BIN, role], { env, stdio: ['ignore', 'ignore', 'pipe'] });
    const said = { started: false };
    started.stderr.on('data', (chunk) => {
      said.started ||= String(chunk).includes('"started"');
      log.write(chunk);
    });
    return started.on('exit', (code, signal) => {
      if (signal === 'SIGKILL') return;
      // One that starts during an outage says so and exits, and is started again as a supervisor would.
      if (said.started) deaths.push(`A ${role} exited with ${code ?? signal}; see ${logPath}.`);
      child = start();
    });
  }
  let child = start();
  async function stop(): Promise<void> {
    const dying = child;
    await Promise.all([once(dying, 'exit'), dying.kill('SIGKILL')]);
    if (child !== dying) await stop();
  }
  return {
    get pid() {
      return child.pid as number;
    },
    frozen: false,
    signal: (name) => void child.kill(name),
    async killAndReplace() {
      await stop();
      child = start();
    },
    stop: () => stop().then(() => void log.end()),
  };
}

/** Postgres, Redis, two schedulers and three workers, all this suite's own. Their logs go into `folder`. */
export async function startFleet(folder: string): Promise<Fleet> {
  const [postgres, redis] = await Promise.all([startPostgres({ durable: true }), startRedis()]);
  const env = {
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^JOBFLEET_(?!CHROMIUM)|^OPENAI_|_proxy$/i.test(name)),
    ),
    JOBFLEET_HOME: folder,
    JOBFLEET_DATABASE_URL: postgres.url,
    JOBFLEET_REDIS_URL: redis.url,
    JOBFLEET_ALLOW_HOSTS: '127.0.0.0/8',
    JOBFLEET_BREAKER_PAUSE: '2s',
  };
  const settings = readSettings(env);
  const store = await openStore(settings);
  const deaths: string[] = [];
  const several = (role: string, length: number) =>
    Array.from({ length }, (_, index) => startDaemon(role, env, join(folder, `${role}-${index + 1}.log`), deaths));
  const [schedulers, workers] = [several('scheduler', 2), several('worker', 3)];
  const daemons = [...schedulers, ...workers];
  const abandon = () => {
    for (const daemon of daemons) daemon.signal('SIGKILL');
  };
  process.once('exit', abandon);

  async function stop(): Promise<void> {
    process.off('exit', abandon);
    await Promise.all([store.close(), ...daemons.map((daemon) => daemon.stop())]);
    await Promise.all([postgres.stop(), redis.stop()]);
  }
  return { settings, store, postgres, redis, schedulers, workers, deaths, stop };
}
