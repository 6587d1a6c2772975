import type { PGlite } from '@electric-sql/pglite';
import { bodyOf, MessageReader, simpleQuery, stringsOf, typeOf } from './wire.ts';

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

  constructor(private readonly pglite: PGlite) {}

  /** Runs to the end before it returns, as PGlite does. */
  exchange(request: Buffer): Reply {
    const reader = new MessageReader();
    const answer: Buffer[] = [];
    const notifications: Buffer[] = [];
    const onRawData = (chunk: Uint8Array): void => {
      for (const whole of reader.read(Buffer.from(chunk))) {
        this.#watch(whole);
        (typeOf(whole) === 'A' ? notifications : answer).push(whole);
      }
    };
    void this.pglite.execProtocolRawStream(request, { onRawData, syncToFs: false });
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

  #watch(whole: Buffer): void {
    const type = typeOf(whole);
    if (type === 'C' && stringsOf(whole)[0] === 'SET') this.#settings = null;
    // PGlite would carry on after an error that Postgres cannot survive, such as a full disk. The next start recovers.
    if (type === 'E' && stringsOf(whole).some((field) => DEADLY.test(field))) process.exit(1);
  }
}
