import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { findProgram } from '../../scripts/setup/find-program.mjs';

const START_TIMEOUT_MS = 120_000;

/** A throw-away server on a free loopback port. */
export interface Server {
  url: string;
  /** Changes at each restart. */
  readonly pid: number;
  /** Ends the server as a crash would, if it still runs, and starts it on the same port and folder. */
  restart(): Promise<void>;
  /** Ends the server and removes its folder. */
  stop(): Promise<void>;
}

interface ServerPlan {
  url: string;
  folder: string;
  command: string;
  args: string[];
  options?: SpawnOptions;
  /** What the server logs once it takes connections. */
  ready: RegExp;
  /** The signal that ends the server and all its children at once. */
  signal: NodeJS.Signals;
}

export function requireProgram(name: string): string {
  const path = findProgram(name);
  if (!path) throw new Error(`${name} is not installed. Run "npm test", which installs it.`);
  return path;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

function untilReady(child: ChildProcess, { command, ready }: ServerPlan): Promise<void> {
  return new Promise((resolve, reject) => {
    let log = '';
    const fail = (): void => reject(new Error(`${command} did not start:\n${log}`));
    const timer = setTimeout(fail, START_TIMEOUT_MS).unref();
    const read = (chunk: Buffer): void => {
      log += chunk;
      if (!ready.test(log)) return;
      clearTimeout(timer);
      // The pipes keep flowing, so a talkative server never blocks on them.
      for (const stream of [child.stdout, child.stderr]) stream?.off('data', read);
      resolve();
    };
    for (const stream of [child.stdout, child.stderr]) stream?.on('data', read);
    child.once('error', reject).once('close', fail);
  });
}

export async function startServer(plan: ServerPlan): Promise<Server> {
  let child: ChildProcess;
  let closed: Promise<unknown>;

  const start = (): Promise<void> => {
    child = spawn(plan.command, plan.args, { ...plan.options, cwd: plan.folder, stdio: ['ignore', 'pipe', 'pipe'] });
    // The server's children share its pipes, so `close` comes when the last of them has gone.
    closed = new Promise((resolve) => child.once('close', resolve));
    return untilReady(child, plan);
  };
  const kill = (): Promise<unknown> => {
    child.kill(plan.signal);
    // A server that a fault test froze acts on no signal until it is thawed.
    child.kill('SIGCONT');
    return closed;
  };
  const remove = (): void => rmSync(plan.folder, { recursive: true, force: true, maxRetries: 3 });
  const abandon = (): void => {
    kill();
    remove();
  };

  process.once('exit', abandon);
  await start();
  return {
    url: plan.url,
    get pid() {
      return child.pid as number;
    },
    async restart() {
      await kill();
      await start();
    },
    async stop() {
      process.off('exit', abandon);
      await kill();
      remove();
    },
  };
}
