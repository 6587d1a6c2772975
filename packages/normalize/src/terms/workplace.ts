import type { Workplace } from '@jobfleet/core';
import { lazy, memoise } from '../text/memoise.ts';
import { PhraseBook } from '../text/phrase-book.ts';

export const WORKPLACE_WORDS = {
  remote: `remote, remotely, fully remote, remote first, telecommute, telecommuting, telework, work from home, work-from-home,
    working from home, work at home, wfh, from home, home based, home-based, homebased, home working, homeworking, home office,
    home-office, homeoffice, virtual, anywhere, distributed, offsite, off-site, ortsunabhängig, fernarbeit, télétravail,
    à distance, remoto, remota, teletrabajo, desde casa, a distancia, teletrabalho, telelavoro, lavoro da casa, thuiswerk,
    thuiswerken, op afstand, distans, distansjobb, distansarbete, fjernarbejde, hjemmearbejde, hjemmekontor, etätyö, etä,
    zdalna, zdalnie, zdalny, na dálku, z domova, távmunka, la distanță, uzaktan, удаленно, удаленная, удаленка, віддалено,
    віддалена, дистанционно, εξ αποστάσεως, מרחוק, عن بعد, jarak jauh, từ xa, リモート, フルリモート, 在宅, テレワーク, 远程, 遠端, 遠距,
    재택, 원격`,
  hybrid: `hybrid, hybrid remote, remote hybrid, hybrid-remote, partially remote, partly remote, partial remote, part remote,
    semi remote, semi-remote, hybride, hybrides, teilweise remote, teilweise homeoffice, teilweise home office,
    zum teil im homeoffice, homeoffice möglich, home office möglich, home-office möglich, mit homeoffice, télétravail partiel,
    télétravail occasionnel, télétravail ponctuel, télétravail possible, híbrido, híbrida, semipresencial, semi-presencial,
    teletrabajo parcial, parcialmente remoto, ibrido, ibrida, parzialmente da remoto, remoto parziale, gedeeltelijk thuiswerken,
    deels thuiswerken, hybridarbete, hybridjobb, delvis på distans, delvis distans, hybridi, hybridityö, hybrydowa, hybrydowo,
    hybrydowy, hybridní, hibrid, hibrit, hibrida, гибрид, гибридный, гібрид, гібридна, היברידי, ハイブリッド, 一部リモート, 一部在宅,
    混合办公, 하이브리드`,
  onsite: `onsite, on site, on-site, on_site, in office, in-office, in_office, inoffice, office based, office-based, in person,
    in-person, work from office, not remote, no remote, non-remote, non remote, vor ort, präsenz, kein homeoffice, sur site,
    sur place, présentiel, pas de télétravail, télétravail non autorisé, presencial, in sede, in presenza, op locatie,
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
const TITLE_PARTS = /[()[\]|,/:]| [-–—] /;

const book = lazy(() => PhraseBook.of(WORKPLACE_WORDS));

/** What a location or a workplace field says of where the work is done. */
export const findWorkplace = memoise((text): Workplace | null => {
  const found = book().meanings(text);
  // "Hybrid (2 days remote)" describes one arrangement; it does not offer two.
  if (found[0] === 'hybrid' && /\d ?(?:days?|tage?|jours?|d[ií]as?)\b/i.test(text)) return 'hybrid';
  return FREEST_FIRST.find((workplace) => found.includes(workplace)) ?? null;
});

export function parseWorkplace(field: string): Workplace | null {
  const value = field.toLowerCase();
  return Object.hasOwn(FIELD_VALUES, value) ? (FIELD_VALUES[value] ?? null) : findWorkplace(field);
}

const workplaceOfPart = memoise((part): Workplace | null => {
  const words = book()
    .read(part)
    .filter(({ text }) => !/^(?:100|%|only|us|usa|uk|eu|emea)$/.test(text));
  const alone = words.length === 1 && !/^(?:virtual|distributed)$/.test(words[0]?.text ?? '');
  return (alone && words[0]?.meaning) || null;
});

/** Only a part of a title that says nothing else counts: "Analyst (Remote)", but not "Remote Sensing Analyst". */
export function workplaceInTitle(title: string): Workplace | null {
  const parts = title.split(TITLE_PARTS);
  if (parts.length === 1) return null;
  const found = parts.map(workplaceOfPart);
  return FREEST_FIRST.find((workplace) => found.includes(workplace)) ?? null;
}
