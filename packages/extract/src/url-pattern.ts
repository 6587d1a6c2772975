import { segmentsOf } from './identity/url-parts.ts';

const PAGE_WORD = /^(?:page|pages|seite|pagina|strona|p|offset|start)$/i;
const NUMBERED_PAGE = /^(?:page|seite|pagina|strona|p)[-_]?\d+(?:\.\w+)?$/i;
const SEARCH_SLUG = /(?:^|-)(?:jobs|stellenangebote|emplois?|empleos|vagas|vacatures)(?:-|\.\w+$|$)/i;
const SEARCH_WORD = /^(?:search|suche|recherche|q|tag|category|location|city)$/i;
/** Query parameters that choose the view or the employer on sites that have one address for everything. */
const ROUTING_PARAM = /^(?:page_id|option|view|action|module|company|tenant|for)$/i;

/**
 * The key under which an extractor is stored. The pages and searches of one list share it; employers that share a
 * host do not, as each may have a theme of its own.
 */
export function urlPattern(address: string): { site: string; pattern: string } {
  const url = new URL(address);
  const segments = segmentsOf(url);
  const last = segments.at(-1) ?? '';
  if (/^\d+$/.test(last) && PAGE_WORD.test(segments.at(-2) ?? '')) segments.splice(-2);
  else if (NUMBERED_PAGE.test(last) || /^(?:\d{1,3}|index\.\w+)$/.test(last)) segments.pop();
  const general = segments.map((segment, index) => {
    const isSearch =
      (segment.includes('-') && SEARCH_SLUG.test(segment)) || SEARCH_WORD.test(segments[index - 1] ?? '');
    return isSearch ? '*' : segment;
  });
  const routing = [...url.searchParams].filter(([name]) => ROUTING_PARAM.test(name)).sort();
  const query = routing.length ? `?${new URLSearchParams(routing)}` : '';
  return { site: url.host.replace(/^www\./, ''), pattern: `/${general.join('/')}${query}` };
}
