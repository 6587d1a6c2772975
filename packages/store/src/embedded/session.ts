import type { Socket } from 'node:net';
import { bodyOf, MessageReader, message, simpleQuery, startupParameters, stringsOf, typeOf, WELCOME } from './wire.ts';

/** Query, Sync and Flush: after one of these the client waits for an answer. */
const ENDS_REQUEST = new Set(['Q', 'S', 'H']);
const LISTEN = /^\s*(un)?listen\s+"?([\w*]+)"?\s*(?:;\s*)?$/im;
const SETTING = /-c ([\w.]+)=([\w.,]+)/g;

/** Where the name of a prepared statement starts in the body of a Parse, Bind, Describe or Close message. */
function statementNameAt(type: string, body: Buffer): number | undefined {
  if (type === 'P') return 0;
  if (type === 'B') return body.indexOf(0) + 1;
  return (type === 'D' || type === 'C') && body.toString('latin1', 0, 1) === 'S' ? 1 : undefined;
}

let sessions = 0;

/** One client connection, with the state that Postgres would keep for it and PGlite cannot. */
export class Session {
  /** Whole requests that wait for their turn. */
  readonly requests: Buffer[] = [];
  readonly channels = new Set<string>();
  /** Its prepared statements, by the names that they have in the backend. */
  readonly statements = new Set<string>();
  /** Null until the client has introduced itself. */
  clientId: string | null = null;
  /** The SET statements for the `options` that it connected with. */
  settings = '';
  stallLimitMs = 0;
  statementLimitMs = 0;

  readonly #prefix = `${++sessions}:`;
  readonly #reader = new MessageReader();
  #unfinished: Buffer[] = [];

  constructor(readonly socket: Socket) {
    // The first message of a client is the only one without a type letter.
    this.#reader.read(Buffer.from('^'));
  }

  receive(chunk: Buffer): void {
    for (const whole of this.#reader.read(chunk)) {
      const type = typeOf(whole);
      if (this.clientId === null) this.#greet(startupParameters(whole));
      else if (type === 'X') this.socket.end();
      else this.#unfinished.push(type === 'Q' ? this.#noteListening(whole) : this.#renameStatement(type, whole));
      if (ENDS_REQUEST.has(type)) this.requests.push(Buffer.concat(this.#unfinished.splice(0)));
    }
  }

  #greet(parameters: Map<string, string>): void {
    this.clientId = parameters.get('application_name') ?? '';
    this.stallLimitMs = Number(parameters.get('idle_in_transaction_session_timeout') ?? 0);
    this.statementLimitMs = Number(parameters.get('statement_timeout') ?? 0);
    const options = [...(parameters.get('options') ?? '').matchAll(SETTING)];
    this.settings = options.map(([, name, value]) => `set ${name} = ${value};`).join('');
    this.socket.write(WELCOME);
  }

  /** The backend listens for everyone, so an UNLISTEN must not reach it. */
  #noteListening(query: Buffer): Buffer {
    const [, undo, channel] = LISTEN.exec(stringsOf(query)[0] ?? '') ?? [];
    if (!channel) return query;
    if (!undo) this.channels.add(channel);
    else if (channel === '*') this.channels.clear();
    else this.channels.delete(channel);
    return undo ? simpleQuery('') : query;
  }

  /** All clients share one set of prepared statements, so each gets a prefix of its own. */
  #renameStatement(type: string, whole: Buffer): Buffer {
    const body = bodyOf(whole);
    const at = statementNameAt(type, body);
    if (at === undefined || body[at] === 0) return whole;
    if (type === 'P') this.statements.add(this.#prefix + body.toString('utf8', 0, body.indexOf(0)));
    return message(type, body.subarray(0, at), this.#prefix, body.subarray(at));
  }
}
