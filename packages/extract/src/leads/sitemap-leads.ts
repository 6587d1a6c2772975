import { decodeXML } from 'entities';
import { absoluteUrl, type Page } from '../page.ts';
import { LEAD_WEIGHTS, type Lead, weighAddress } from './find-leads.ts';

const OPENING = /<(urlset|sitemapindex)[\s>]/;
const LOCATION = /<loc>\s*(?:<!\[CDATA\[)?([^<\]\s]{1,500})/g;
/** The protocol's own limit. */
const MAX_ENTRIES = 50_000;
const MAX_PARTS = 2;

function partLeads(urls: URL[]): Lead[] {
  return urls
    .map((url) => ({
      url: url.href,
      weight: LEAD_WEIGHTS.sitemap + (weighAddress(url) || Number(/page/i.test(url.pathname))),
    }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_PARTS);
}

/** A sitemap may name each job and leave out the list, which is then likely to be their folder. */
function pageLeads(urls: URL[]): Lead[] {
  const folders = new Set(urls.map((url) => new URL(url.pathname.endsWith('/') ? '..' : '.', url).href));
  return [...urls, ...[...folders].map((folder) => new URL(folder))].flatMap((url) => {
    const weight = weighAddress(url);
    return weight ? { url: url.href, weight: LEAD_WEIGHTS.address + weight } : [];
  });
}

/** The entries of a sitemap that may lead to jobs, or nothing if the page is no sitemap. */
export function sitemapLeads({ url, text }: Pick<Page, 'url' | 'text'>): Lead[] | undefined {
  const kind = OPENING.exec(text.slice(0, 2000))?.[1];
  if (!kind) return undefined;
  const urls: URL[] = [];
  for (const [, location = ''] of text.matchAll(LOCATION)) {
    const entry = absoluteUrl(decodeXML(location), url);
    if (entry && urls.push(new URL(entry)) === MAX_ENTRIES) break;
  }
  return kind === 'urlset' ? pageLeads(urls) : partLeads(urls);
}
