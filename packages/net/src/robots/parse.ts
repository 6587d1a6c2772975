// robots-parser copies each rule for every agent of its group, so one hostile file could exhaust a worker's memory.
import { PRODUCT } from '../headers.ts';
import { MAX_WAIT_MS } from '../retry.ts';
import { canonicalPath, matchesPath, parsePathRule } from './path-rule.ts';

export interface Robots {
  /** The rules speak for their own origin only; a URL elsewhere is allowed. */
  allows(url: string): boolean;
  /** 0 if none is asked for. */
  crawlDelayMs: number;
  sitemaps: string[];
}

interface Line {
  field: string;
  value: string;
}

interface Group {
  agents: Set<string>;
  lines: Line[];
}

const GROUP_FIELDS = new Set(['allow', 'disallow', 'crawl-delay']);

function parseLine(text: string): Line {
  const [field = '', ...value] = text.replace(/#.*/s, '').split(':');
  return { field: field.trim().toLowerCase(), value: value.join(':').trim() };
}

function groupsOf(lines: Line[]): Group[] {
  const groups: Group[] = [];
  for (const line of lines) {
    if (GROUP_FIELDS.has(line.field)) groups.at(-1)?.lines.push(line);
    if (line.field !== 'user-agent') continue;
    if (groups.at(-1)?.lines.length !== 0) groups.push({ agents: new Set(), lines: [] });
    groups.at(-1)?.agents.add(line.value.toLowerCase().replace(/[\s/].*/s, ''));
  }
  return groups;
}

/** The lines of the groups that name us, or else of those for every crawler. */
function linesForUs(groups: Group[]): Line[] {
  const agent = groups.some(({ agents }) => agents.has(PRODUCT)) ? PRODUCT : '*';
  return groups.flatMap(({ agents, lines }) => (agents.has(agent) ? lines : []));
}

function valuesOf(lines: Line[], field: string): string[] {
  return lines.filter((line) => line.field === field && line.value).map(({ value }) => value);
}

/** Reads robots.txt by RFC 9309, with `Crawl-delay` and `Sitemap`. */
export function parseRobots(origin: string, text: string): Robots {
  const home = new URL(origin).origin;
  const lines = text.split(/[\r\n]+/).map(parseLine);
  const ours = linesForUs(groupsOf(lines));
  // The sort is stable, so of two rules of one length the Allow stays first.
  const rules = ['allow', 'disallow']
    .flatMap((field) => valuesOf(ours, field).map((pattern) => parsePathRule(pattern, field === 'allow')))
    .sort((a, b) => b.length - a.length);
  const delay = valuesOf(ours, 'crawl-delay')
    .map(Number.parseFloat)
    .findLast((seconds) => Number.isFinite(seconds) && seconds >= 0);

  return {
    allows(text) {
      const url = rules.length > 0 ? URL.parse(text, home) : null;
      if (url?.origin !== home || url.pathname === '/robots.txt') return true;
      const path = canonicalPath(url.pathname + url.search);
      return rules.find((rule) => matchesPath(rule, path))?.allow ?? true;
    },
    crawlDelayMs: Math.min(Math.round((delay ?? 0) * 1000), MAX_WAIT_MS),
    sitemaps: valuesOf(lines, 'sitemap').flatMap((address) => URL.parse(address, home)?.href ?? []),
  };
}
