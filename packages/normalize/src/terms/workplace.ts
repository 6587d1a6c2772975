import type { Workplace } from '@jobfleet/core';
import { lazy, memoise } from '../text/memoise.ts';
import { PhraseBook } from '../text/phrase-book.ts';

export const WORKPLACE_WORDS = {
  remote: `remote, remotely, fully remote, remote first, télétravail total, telecommute, telecommuting, telework, work from home,
    working from home, work at home, wfh, from home, home based, homebased, home working, homeworking, home office,
     homeoffice, virtual, anywhere, distributed, offsite, off site, ortsunabhängig, fernarbeit, télétravail,
    à distance, remoto, remota, teletrabajo, desde casa, a distancia, teletrabalho, telelavoro, lavoro da casa, thuiswerk,
    thuiswerken, op afstand, distans, distansjobb, distansarbete, fjernarbejde, hjemmearbejde, hjemmekontor, etätyö, etä,
    zdalna, zdalnie, zdalny, na dálku, z domova, távmunka, la distanță, uzaktan, удаленно, из дома, удаленная, удаленка, віддалено,
    віддалена, дистанционно, εξ αποστάσεως, מרחוק, عن بعد, jarak jauh, từ xa, リモート, フルリモート, 在宅, テレワーク, 远程, 遠端, 遠距,
    재택, 원격`,
  hybrid: `hybrid, hybride, hybrides, híbrido, híbrida, semipresencial, semi presencial, ibrido, ibrida, hybridarbete, hybridjobb, hybridi,
    hybridityö, hybrydowa, hybrydowo, hybrydowy, hybridní, hibrid, hibrit, гибрид, гибридный, гібрид, гібридна, היברידי, ハイブリッド, 混合办公,
    하이브리드`,
  /** These make remote work hybrid. */
  partly: `partial, partially, partly, part, semi, some, occasional, teilweise, zum teil, anteilig, möglich, mit, partiel, partiellement,
    occasionnel, ponctuel, parcial, parcialmente, parziale, parzialmente, gedeeltelijk, deels, delvis, częściowo, частично, 一部`,
  onsite: `onsite, on site, in office, inoffice, office based, in person, work from office, not remote, no remote,  non remote, vor ort, präsenz, kein homeoffice, sur site,
    sur place, présentiel, pas de télétravail, sans télétravail, no home office, télétravail non autorisé, presencial, in sede, in presenza, op locatie,
    op kantoor, på plats, stacjonarna, stacjonarnie, iş yerinde, в офисе, в офісі, 出社, 现场办公`,
};
/** A job that offers several is listed under the freest. */
const FREEST_FIRST = ['remote', 'hybrid', 'onsite'] as const;
/** As the whole of a workplace field these are clear, though in a location they are not. */
const FIELD_VALUES: Record<string, Workplace> = {
  office: 'onsite',
  full: 'remote',
  fully: 'remote',
  partial: 'hybrid',
};
const HYPHEN = /(?<=\p{L})[-_](?=\p{L})/gu;
const LINKING = /^(?:da|en|im|in|pa|de|a|work|working)$/;
const DAYS_A_WEEK = /\b[1-4] ?(?:days?|tage?|jours?|d[ií]as?)\b/i;
const TITLE_PARTS = /[()[\]|,/:]| [-–—] /;

const book = lazy(() => PhraseBook.of(WORKPLACE_WORDS));

/** What a location or a workplace field says of where the work is done. */
export const findWorkplace = memoise((text): Workplace | null => {
  const terms = book()
    .read(text.replace(HYPHEN, ' '))
    .filter((term) => term.meaning || !LINKING.test(term.text));
  const isQualified = (at: number) =>
    [terms[at - 1], terms[at + 1]].some((term) => term?.meaning === 'partly' || term?.meaning === 'hybrid');
  const found = terms.map(({ meaning }, at) => (meaning === 'remote' && isQualified(at) ? 'hybrid' : meaning));
  // "Hybrid (2 days remote)" describes one arrangement; it does not offer two.
  if (found.some((word) => word === 'hybrid' || word === 'remote') && DAYS_A_WEEK.test(text)) return 'hybrid';
  return FREEST_FIRST.find((workplace) => found.includes(workplace)) ?? null;
});

export function parseWorkplace(field: string): Workplace | null {
  const value = field.toLowerCase();
  return Object.hasOwn(FIELD_VALUES, value) ? (FIELD_VALUES[value] ?? null) : findWorkplace(field);
}

const workplaceOfPart = memoise((part): Workplace | null => {
  const words = book()
    .read(part.replace(HYPHEN, ' '))
    .filter(({ text }) => !/^(?:100|%|only|us|usa|uk|eu|emea)$/.test(text));
  const alone = words.length === 1 && !/^(?:virtual|distributed)$/.test(words[0]?.text ?? '');
  return alone ? findWorkplace(part) : null;
});

/** Only a part of a title that says nothing else counts: "Analyst (Remote)", but not "Remote Sensing Analyst". */
export function workplaceInTitle(title: string): Workplace | null {
  const parts = title.split(TITLE_PARTS);
  if (parts.length === 1) return null;
  const found = parts.map(workplaceOfPart);
  return FREEST_FIRST.find((workplace) => found.includes(workplace)) ?? null;
}
