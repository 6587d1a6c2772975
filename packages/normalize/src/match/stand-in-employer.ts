import { parse } from 'tldts';
import { foldText } from '../text/fold.ts';
import { memoise } from '../text/memoise.ts';
import { employersFit, readEmployer } from './employer.ts';
import { JOB_BOARDS, JOB_SYSTEMS } from './job-systems.ts';
import { parseUrl, siteOf } from './url-identity.ts';

const SYSTEM_DOMAINS = new Set(JOB_SYSTEMS.flatMap(({ domains }) => domains));

const nameAsBoard = memoise((company) => foldText(company.replace(/\.(?:com|co\.uk|[a-z]{2})$| jobs$/i, '')));

/** True when `company` is only the name of the job board that `url` is on. */
export function namesJobBoard(company: string, url: string | null): boolean {
  const name = nameAsBoard(company);
  return JOB_BOARDS.has(name) && url !== null && foldText(parse(url).domainWithoutSuffix ?? '') === name;
}

/** "acme" for `careers.acme.com`; null for a job board, an address, or a tenant of a shared host. */
export const employerOfSite = memoise((url): string | null => {
  const parsed = parseUrl(url);
  if (!parsed) return null;
  const { domain, domainWithoutSuffix: name } = parse(parsed.hostname);
  const ownSite = name && domain === siteOf(parsed) && !JOB_BOARDS.has(foldText(name)) && !SYSTEM_DOMAINS.has(domain);
  return ownSite ? name : null;
});

/** "acme" for the board `greenhouse:acme`. Some systems name a board by its host. */
export function employerOfBoard(name: string): string | null {
  const [slug = ''] = name.slice(name.indexOf(':') + 1).split('/');
  return slug.includes('.')
    ? employerOfSite(`https://${slug}`)
    : slug.replace(/^(?:careers?|jobs)-|-(?:careers?|jobs)$/, '');
}

export function isSiteOf(employer: string, url: string): boolean {
  const [named, owner] = [readEmployer(employer), readEmployer(employerOfSite(url) ?? '')];
  return named !== null && owner !== null && employersFit(named, owner);
}
