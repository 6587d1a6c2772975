// Reads a practice board the way the worker does, but in memory and one request at a time.
import type { PageRequest, PageResponse, Reading, Row } from '@jobfleet/core';
import type { Handler, PracticeAts, PracticeBoard, Reply } from '@jobfleet/practice';
import { type Board, boardsInPage, providerOf } from '../src/index.ts';

export type Hosts = Record<string, Handler>;

const MOST_PAGES = 1000;

export async function fetchFrom(hosts: Hosts, request: PageRequest, address = request.url): Promise<PageResponse> {
  const url = new URL(address);
  const handler = hosts[url.host] ?? hosts[url.host.replace(/^[^.]+/, '*')];
  if (!handler) throw new Error(`No practice host for ${address}.`);
  const { method = 'GET', headers = {}, body = '' } = request;
  const reply = (await handler({ method, url, headers, body })) as Reply;
  if (reply.headers?.location && request.redirect !== 'manual')
    return fetchFrom(hosts, request, reply.headers.location);
  return { request, url: address, status: reply.status ?? 200, headers: reply.headers ?? {}, text: String(reply.body) };
}

export async function walk(hosts: Hosts, board: Board) {
  const provider = providerOf(board);
  const requests = [provider.start(board)];
  const readings: Reading[] = [];
  let cookie = '';
  for (const request of requests) {
    if (readings.length > MOST_PAGES) throw new Error('The list does not end.');
    const response = await fetchFrom(hosts, { ...request, headers: { ...request.headers, cookie } });
    cookie = response.headers['set-cookie'] ?? cookie;
    // What a reader asks for has been through the store by the time that it is answered.
    const reading = provider.read({ ...response, request: JSON.parse(JSON.stringify(request)) }, board);
    readings.push(reading);
    requests.push(...reading.next);
  }
  return {
    requests,
    rows: [...new Map(readings.flatMap(({ rows }) => rows).map((row) => [row.externalId, row])).values()],
    ended: readings.every(({ next, end }) => end || next.length > 0),
    capped: readings.some(({ capped }) => capped),
    claimedTotal: Math.max(0, ...readings.map(({ claimedTotal = 0 }) => claimedTotal)),
  };
}

export async function withDetail(hosts: Hosts, board: Board, row: Row): Promise<Row> {
  const { detail } = providerOf(board);
  const request = detail?.request(row, board);
  return detail && request ? { ...row, ...detail.read(await fetchFrom(hosts, request), board) } : row;
}

/** Serves a board, and recognises it from the URL that a user would paste or else from that URL's page. */
export async function open<Practice extends PracticeBoard>(ats: PracticeAts<Practice>, practice: Practice) {
  const hosts = ats.hosts([practice]);
  const url = ats.boardUrl(practice.slug);
  const [sighting] = boardsInPage({ url, text: (await fetchFrom(hosts, { url }).catch(() => null))?.text ?? '' });
  if (!sighting) throw new Error(`${url} is not recognised.`);
  return { hosts, board: sighting.board };
}

export async function collect<Practice extends PracticeBoard>(ats: PracticeAts<Practice>, practice: Practice) {
  const { hosts, board } = await open(ats, practice);
  return { hosts, board, ...(await walk(hosts, board)) };
}

/** The same hosts, with each handler wrapped. */
export function wrap(hosts: Hosts, wrapper: (handler: Handler) => Handler): Hosts {
  return Object.fromEntries(Object.entries(hosts).map(([host, handler]) => [host, wrapper(handler)]));
}
