import type { Socket } from 'node:net';
import { runInNewContext } from 'node:vm';
import type { PGlite } from '@electric-sql/pglite';
import { bodyOf, fatalError, MessageReader, simpleQuery, stringsOf, typeOf } from './wire.ts';

const DEADLY = /^V(FATAL|PANIC)$/;

export interface Reply {
  /** What goes back to the client that asked. */
  bytes: Buffer;
  /** What goes to the clients that listen. */
  notifications: Buffer[];
  /** False while a transaction is open, or a request unfinished. */
  idle: boolean;
}

/** PGlite's one session, spoken to in the wire protocol. */
export class Backend {
  /** The settings in force, or null if a client has changed them. */
  #settings: string | null = '';

  /** Whoever waits for the answer to the current request. */
  #asker: Socket | undefined;

  constructor(private readonly pglite: PGlite) {
    const { Module } = pglite;
    const step = Module._PostgresMainLoopOnce;
    Module._PostgresMainLoopOnce = () => {
      try {
        step();
      } catch (error) {
        // A trap or an overflow of V8's stack, as opposed to the jump with which Postgres reports an error.
        if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) throw error;
        console.error(error);
        this.#die(fatalError('XX000', `the store process crashed: ${error.message}`));
      }
    };
  }

  /** Runs to the end before it returns, as PGlite does. */
  exchange(request: Buffer, asker?: Socket, limitMs = 0): Reply {
    this.#asker = asker;
    const reader = new MessageReader();
    const answer: Buffer[] = [];
    const notifications: Buffer[] = [];
    const onRawData = (chunk: Uint8Array): void => {
      for (const whole of reader.read(Buffer.from(chunk))) {
        this.#watch(whole);
        (typeOf(whole) === 'A' ? notifications : answer).push(whole);
      }
    };
    const execute = (): void => void this.pglite.execProtocolRawStream(request, { onRawData, syncToFs: false });
    if (limitMs > 0) this.#within(limitMs, execute);
    else execute();
    const last = answer.at(-1);
    const idle = last !== undefined && typeOf(last) === 'Z' && bodyOf(last).toString() === 'I';
    return { bytes: Buffer.concat(answer), notifications, idle };
  }

  run(statements: string): void {
    this.exchange(simpleQuery(statements));
  }

  /** Puts a client's settings, given as SET statements, in the place of those of the last one. */
  adopt(settings: string): void {
    if (settings === this.#settings) return;
    this.run(`reset all;${settings}`);
    this.#settings = settings;
  }

  /** Postgres's timer cannot fire while PGlite holds the thread. V8's can, but it leaves Postgres beyond use. */
  #within(timeout: number, execute: () => void): void {
    try {
      runInNewContext('execute()', { execute }, { timeout });
    } catch {
      this.#die(fatalError('57014', 'the statement ran past its timeout, so the store process ended'));
    }
  }

  #watch(whole: Buffer): void {
    const type = typeOf(whole);
    if (type === 'C' && stringsOf(whole)[0] === 'SET') this.#settings = null;
    if (type === 'E' && stringsOf(whole).some((field) => DEADLY.test(field))) this.#die(whole);
  }

  /** PGlite would carry on with broken memory after a crash or a full disk. The next start recovers from the log. */
  #die(lastWords: Buffer): never {
    this.#asker?.write(lastWords);
    process.exit(1);
  }
}
