import { EventEmitter, once } from 'node:events';
import type { PageRequest, PageResponse } from '@jobfleet/core';
import { withoutCredentials } from '@jobfleet/extract/api/credentials';
import type { Page, Request, Route, WebSocket } from 'playwright';

/** A page or an API call that the tab asked for. */
export interface Call {
  /** As it was sent, credentials and all: for use during the visit only. */
  request: PageRequest;
  kind: 'document' | 'data';
  /** Null while there is no reply, and when none came. */
  status: number | null;
  failed: boolean;
  /** What `admit` threw, when it was not let through. */
  refusal?: unknown;
  /** The reply with its body, while Chromium still holds that. */
  read(): Promise<PageResponse | undefined>;
}

/** A record that is safe to store or show. */
export type LogEntry =
  | (PageRequest & Pick<Call, 'kind' | 'status'>)
  | { kind: 'frame'; url: string; direction: 'sent' | 'received'; body?: string };

export interface Courtesy {
  /** Asked before each page and API call: it may wait, and it throws to refuse. */
  admit?(url: string): Promise<void>;
  onReply?(reply: Pick<PageResponse, 'url' | 'status' | 'headers'>): void;
}

const SKIPPED = new Set(['image', 'font', 'media', 'texttrack', 'manifest', 'ping']);
const KINDS: Record<string, Call['kind']> = { document: 'document', xhr: 'data', fetch: 'data' };
const KEPT = 300;
const MAX_BODY_BYTES = 20_000_000;
const MAX_FRAME_LENGTH = 2000;

function keep<T>(list: T[], item: T): void {
  if (list.push(item) > KEPT) list.shift();
}

function callOf(sent: Request, kind: Call['kind']): Call {
  const method = sent.method() as PageRequest['method'];
  const request = { url: sent.url(), method, headers: sent.headers(), body: sent.postData() ?? undefined };
  async function read(): Promise<PageResponse | undefined> {
    const reply = await sent.response();
    if (!reply || (await sent.sizes()).responseBodySize > MAX_BODY_BYTES) return undefined;
    return { request, url: reply.url(), status: reply.status(), headers: reply.headers(), text: await reply.text() };
  }
  return { request, kind, status: null, failed: false, read: () => read().catch(() => undefined) };
}

/** Screens and records what a tab asks for during one loan. */
export class Traffic {
  /** The latest calls that have ended, oldest first. */
  readonly calls: Call[] = [];
  /** When a request last began or ended. */
  activeAt = performance.now();
  /** Requests that are waiting for `admit`. */
  held = 0;
  private readonly signs = new EventEmitter();
  private readonly frames: LogEntry[] = [];
  private readonly open = new Map<Request, Call | undefined>();

  constructor(
    private readonly page: Page,
    private readonly courtesy: Courtesy,
  ) {
    page.on('request', this.began).on('requestfinished', this.ended).on('requestfailed', this.ended);
    page.on('websocket', this.listenTo);
  }

  get busy(): boolean {
    return this.open.size > 0;
  }

  /** Resolves once no request is under way, or after `ms`. */
  async lull(ms: number): Promise<void> {
    if (this.busy) await once(this.signs, 'lull', { signal: AbortSignal.timeout(ms) }).catch(() => {});
  }

  log(): LogEntry[] {
    const calls = this.calls.map(({ request, kind, status }) => ({ ...withoutCredentials(request), kind, status }));
    return [...calls, ...this.frames];
  }

  async screen(route: Route): Promise<void> {
    const request = route.request();
    if (SKIPPED.has(request.resourceType())) return route.abort();
    if (!KINDS[request.resourceType()]) return route.continue();
    this.held++;
    try {
      await this.courtesy.admit?.(request.url());
    } catch (refusal) {
      const call = this.open.get(request);
      if (call) call.refusal = refusal;
      return route.abort('blockedbyclient');
    } finally {
      this.held--;
    }
    return route.continue();
  }

  stop(): void {
    this.page.off('request', this.began).off('requestfinished', this.ended).off('requestfailed', this.ended);
    this.page.off('websocket', this.listenTo);
  }

  private readonly began = (request: Request): void => {
    const type = request.resourceType();
    const kind = KINDS[type];
    if (!kind && type !== 'script') return;
    this.open.set(request, kind && callOf(request, kind));
    this.activeAt = performance.now();
  };

  private readonly ended = (request: Request): void => {
    const call = this.open.get(request);
    if (this.open.delete(request)) this.activeAt = performance.now();
    if (!this.busy) this.signs.emit('lull');
    if (!call) return;
    const reply = request.existingResponse();
    call.status = reply?.status() ?? null;
    call.failed = call.status === null || call.status >= 400;
    keep(this.calls, call);
    if (reply) this.courtesy.onReply?.({ url: reply.url(), status: reply.status(), headers: reply.headers() });
  };

  private readonly listenTo = (socket: WebSocket): void => {
    const record = (direction: 'sent' | 'received', payload: string | Buffer): void => {
      const isShort = typeof payload === 'string' && payload.length <= MAX_FRAME_LENGTH;
      const { url, body } = withoutCredentials({ url: socket.url(), body: isShort ? payload : undefined });
      keep(this.frames, { kind: 'frame', url, direction, body });
    };
    socket.on('framesent', ({ payload }) => record('sent', payload));
    socket.on('framereceived', ({ payload }) => record('received', payload));
  };
}
