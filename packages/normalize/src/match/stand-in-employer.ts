import { parse } from 'tldts';
import { foldText } from '../text/fold.ts';
import { JOB_BOARDS, JOB_SYSTEMS } from './job-systems.ts';
import { parseUrl, siteOf } from './url-identity.ts';

const SYSTEM_DOMAINS = new Set(JOB_SYSTEMS.flatMap(({ domains }) => domains));

/** True when `company` is only the name of the job board that `url` is on. */
export function namesJobBoard(company: string, url: string | null): boolean {
  const name = foldText(company.replace(/\.(?:com|co\.uk|[a-z]{2})$|\s+jobs$/i, ''));
  const board = url ? parse(url).domainWithoutSuffix : null;
  return board !== null && JOB_BOARDS.has(board) && board.replaceAll('-', '') === name;
}

/** "acme" for `careers.acme.com`; null for a job board, an address, or a tenant of a shared host. */
export function employerOfSite(url: string): string | null {
  const parsed = parseUrl(url);
  if (!parsed) return null;
  const { domain, domainWithoutSuffix: name } = parse(parsed.hostname);
  const ownSite = name && domain === siteOf(parsed) && !JOB_BOARDS.has(name) && !SYSTEM_DOMAINS.has(domain);
  return ownSite ? name : null;
}

/** "acme" for the board `greenhouse:acme`. Some systems name a board by its host. */
export function employerOfBoard(name: string): string | null {
  const [slug = ''] = name.slice(name.indexOf(':') + 1).split('/');
  return slug.includes('.') ? employerOfSite(`https://${slug}`) : slug;
}
