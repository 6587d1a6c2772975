import type { Socket } from 'node:net';
import type { Backend } from './backend.ts';
import { Session } from './session.ts';
import { fatalError, message, stringsOf } from './wire.ts';

const STALLED = fatalError('25P03', 'the store cut this connection off, because it stalled inside a transaction');
const SYNC = message('S');

type Chore = () => Promise<unknown>;

/**
 * Lets many connections share PGlite's one session, as PgBouncer does in transaction mode: each has it from the
 * start of a transaction to the end, in the order in which they asked.
 */
export class Multiplexer {
  /** Counts the requests served, which tells upkeep whether there is anything to look at. */
  served = 0;
  readonly #sessions = new Set<Session>();
  readonly #waiting = new Set<Session | Chore>();
  #holder: Session | Chore | undefined;
  #stallTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly backend: Backend,
    private readonly onClientGone: (clientId: string) => void,
  ) {}

  get connections(): number {
    return this.#sessions.size;
  }

  accept(socket: Socket): void {
    const session = new Session(socket);
    this.#sessions.add(session);
    socket.once('close', () => this.#drop(session));
    socket.on('data', (chunk) => {
      try {
        session.receive(chunk);
      } catch {
        socket.destroy();
      }
      if (session === this.#holder) this.#serve(session);
      else if (session.requests.length > 0) this.#waiting.add(session);
      this.#passTurn();
    });
  }

  /** Gives the store's own work a turn between the transactions of clients. */
  schedule(chore: Chore): void {
    this.#waiting.add(chore);
    this.#passTurn();
  }

  #passTurn(): void {
    for (const next of this.#waiting) {
      if (this.#holder) return;
      this.#waiting.delete(next);
      this.#holder = next;
      this.backend.adopt(next instanceof Session ? next.settings : '');
      if (next instanceof Session) this.#serve(next);
      else void this.#perform(next);
    }
  }

  async #perform(chore: Chore): Promise<void> {
    await chore().catch(console.error);
    this.#holder = undefined;
    this.#passTurn();
  }

  #serve(session: Session): void {
    clearTimeout(this.#stallTimer);
    for (let request = session.requests.shift(); request; request = session.requests.shift()) {
      const { bytes, notifications, idle } = this.backend.exchange(request, session.socket, session.statementLimitMs);
      this.served++;
      session.socket.write(bytes);
      for (const notification of notifications) this.#broadcast(notification);
      if (!idle) continue;
      this.#holder = undefined;
      if (session.requests.length > 0) this.#waiting.add(session);
      return;
    }
    if (session.stallLimitMs > 0) this.#stallTimer = setTimeout(() => this.#cutOff(session), session.stallLimitMs);
  }

  #broadcast(notification: Buffer): void {
    const [channel = ''] = stringsOf(notification, 4);
    for (const { channels, socket } of this.#sessions) if (channels.has(channel)) socket.write(notification);
  }

  #cutOff({ socket }: Session): void {
    socket.write(STALLED);
    socket.destroy();
  }

  #drop(session: Session): void {
    this.#sessions.delete(session);
    this.#waiting.delete(session);
    if (session === this.#holder) {
      clearTimeout(this.#stallTimer);
      this.backend.run('rollback');
      this.backend.exchange(SYNC);
      this.#holder = undefined;
    }
    const closings = [...session.statements].map((name) => message('C', `S${name}\0`));
    if (closings.length > 0) this.schedule(async () => this.backend.exchange(Buffer.concat([...closings, SYNC])));
    const { clientId } = session;
    if (clientId && ![...this.#sessions].some((other) => other.clientId === clientId)) this.onClientGone(clientId);
    this.#passTurn();
  }
}
