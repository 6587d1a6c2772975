import { boardFromUrl } from './board-from-url.ts';
import { parseAddress } from './kit/address.ts';
import type { Board } from './provider.ts';
import { PROVIDERS } from './providers.ts';

/**
 * Strongest first.
 * - `self`: the page is a board, on the employer's own domain.
 * - `embed`: it shows a board through a script, a frame or a widget.
 * - `link`: it merely links to one.
 */
const EVIDENCE = ['self', 'embed', 'link'] as const;

export interface Sighting {
  board: Board;
  evidence: (typeof EVIDENCE)[number];
}

/** How far before a vendor's domain its URL and tag may start, and how far after it the URL may end. */
const REACH = 400;

const DOMAINS = PROVIDERS.flatMap(({ domains }) => domains.map((domain) => domain.replaceAll('.', '\\.')));
const VENDOR_DOMAIN = new RegExp(`(?:${DOMAINS.join('|')})(?![\\w.-])`, 'g');
const URL_START = /\/\/([\w.-]{0,100})$/;
const URL_REST = /^[^\s"'`<>\\)]*/;
const SOURCE_ATTRIBUTE = /<(?:script|iframe|embed|object)\s[^<>]*$/i;
const LINK_ATTRIBUTE = /<a\s[^<>]*$/i;
/** No person is sent to these, so a page that holds one loads it. */
const MACHINE_URL = /^https:\/\/(?:[\w-]*api\.|[^?]*\/(?:embed|api|careers-api)\b)/;
/** An aggregator's data holds the API addresses of other employers' single jobs. */
const JOB_ID = /\/(?:\d{6}|[\da-f]{8}-[\da-f]{4}-)/;

/** Undoes the escaping that a URL gets inside an attribute or a script's JSON. */
function unescapeUrl(text: string): string {
  return text.replace(/\\+(?:\/|u002F)|&#x2F;/gi, '/').replace(/&amp;|&#0?38;|\\+u0026/g, '&');
}

function isLoaded(url: string, before: string): boolean {
  return SOURCE_ATTRIBUTE.test(before) || (MACHINE_URL.test(url) && !JOB_ID.test(url) && !LINK_ATTRIBUTE.test(before));
}

function sightingAt(html: string, at: number): Sighting | null {
  const before = unescapeUrl(html.slice(Math.max(0, at - REACH), at));
  const subdomain = URL_START.exec(before)?.[1];
  if (subdomain === undefined) return null;
  const url = `https://${subdomain}${URL_REST.exec(unescapeUrl(html.slice(at, at + REACH)))?.[0]}`;
  const board = boardFromUrl(url);
  return board && { board, evidence: isLoaded(url, before) ? 'embed' : 'link' };
}

function* sightings({ url, text }: { url: string; text: string }): Generator<Sighting> {
  const address = parseAddress(url);
  // On a vendor's own host the URL names the board, and better than the page can.
  const hosted = boardFromUrl(url);
  if (hosted) yield { board: hosted, evidence: 'self' };
  for (const provider of PROVIDERS) {
    const own = !hosted && address && provider.fromOwnPage?.(text, address);
    if (own) yield { board: own, evidence: 'self' };
    const embedded = provider.fromWidget?.(text);
    if (embedded) yield { board: embedded, evidence: 'embed' };
  }
  for (const { index } of text.matchAll(VENDOR_DOMAIN)) {
    const sighting = sightingAt(text, index);
    if (sighting) yield sighting;
  }
}

/** The boards that a page is, shows or links to: each once, strongest evidence first. It builds no DOM. */
export function boardsInPage(page: { url: string; text: string }): Sighting[] {
  const ranked = [...sightings(page)].sort((a, b) => EVIDENCE.indexOf(a.evidence) - EVIDENCE.indexOf(b.evidence));
  const byName = new Map<string, Sighting>();
  for (const sighting of ranked) if (!byName.has(sighting.board.name)) byName.set(sighting.board.name, sighting);
  return [...byName.values()];
}
