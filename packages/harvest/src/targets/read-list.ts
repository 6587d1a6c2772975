import { UsageError } from '@jobfleet/core';
import { cleanCompany, cleanText } from '@jobfleet/normalize';
import { columns, idOf, textOf, type Values } from '../files/columns.ts';
import type { UserFile } from '../files/open-file.ts';
import { type Layout, readRecords } from '../files/read-records.ts';
import { checkDecoded, readRow } from '../files/rows.ts';
import { addressOf, isAddress } from './read-target.ts';
import type { Refusal, Target } from './resolve-targets.ts';

const HEADINGS = {
  name: `company, company name, employer, employer name, name, organization, organisation, organization name, account name,
    account, companies, employers, firma, firmenname, unternehmen, arbeitgeber, entreprise, société, nom, empresa, nombre,
    nome, azienda, bedrijf, företag`,
  careers: `careers url, career url, careers page, career page, careers page url, careers site, career site, careers link,
    careers, jobs url, jobs page, job board, job board url, board url, board, ats url, karriereseite, url, urls, link, targets`,
  website:
    'website, website url, company website, company url, domain, domains, homepage, site, web, webseite, site web, sitio web',
  id: 'list id, company id, account id, employer id, external id, crm id, own id, id, ref, reference',
  tags: 'tags, tag, labels, label, categories, category',
};
const MAX_LABEL_LENGTH = 200;
const MAX_TARGETS = 100_000;

type Given = Values<keyof typeof HEADINGS>;

const LAYOUT: Layout<keyof typeof HEADINGS> = {
  columns: columns(HEADINGS),
  headless(cells) {
    const texts = cells.flatMap((cell) => textOf(cell) ?? []);
    const careers = texts.findLast(isAddress);
    return { careers, name: texts.find((text) => text !== careers && (texts.length === 1 || !/^\d+$/.test(text))) };
  },
};

/** A name that is written as an address, as in a list with one mixed column, is no company's name. */
function targetOf(given: Given): Target {
  const [name, link] = [textOf(given.name), textOf(given.careers) ?? textOf(given.website)];
  const text = link ?? name;
  if (!text) throw new UsageError('it has neither a name nor a URL.');
  if (name && link && !addressOf(link)) throw new UsageError(`"${link.slice(0, 100)}" is not a URL or a domain.`);
  const company =
    name && !(isAddress(name) && (!link || name.includes('/'))) ? (cleanCompany(name) ?? undefined) : undefined;
  const listId = idOf(given.id);
  const tags = textOf(given.tags)
    ?.split(/[,;|\n]/)
    .flatMap((tag) => cleanText(tag) ?? []);
  const labels = [company, listId, ...(tags ?? [])];
  checkDecoded(text, ...labels);
  if (labels.some((label) => (label?.length ?? 0) > MAX_LABEL_LENGTH))
    throw new UsageError(`a name, id or tag is over ${MAX_LABEL_LENGTH} characters long.`);
  return { text, labels: { company, listId, tags } };
}

/** The targets in a user's list. A row that cannot be read is refused by its line, and stops no other. */
export async function readList(file: UserFile): Promise<{ targets: Target[]; refused: Refusal[] }> {
  const [targets, refused]: [Target[], Refusal[]] = [[], []];
  for await (const record of readRecords(file, LAYOUT)) {
    const where = `${file.path}, line ${record.line}`;
    const read = readRow(record, targetOf);
    if ('fault' in read) refused.push({ target: where, message: `${where}: ${read.fault}` });
    else targets.push({ ...read, where });
    if (targets.length + refused.length > MAX_TARGETS)
      throw new UsageError(`${file.path} has over ${MAX_TARGETS.toLocaleString('en')} rows. Split it.`);
  }
  if (targets.length + refused.length === 0) throw new UsageError(`${file.path} lists no targets.`);
  return { targets, refused };
}
