import type { EmploymentType } from '@jobfleet/core';
import { lazy, memoise } from '../text/memoise.ts';
import { PhraseBook } from '../text/phrase-book.ts';

/** `permanent` says nothing of hours, so it means full time only when nothing else is said. */
const WORDS = {
  internship: `intern, interns, internship, co-op, work placement, working student, praktikum, praktikant, praktikantin,
    werkstudent, werkstudentin, stage, stagiaire, stagiair, prácticas, pasantía, becario, practicante, estágio, estagiário,
    tirocinio, praktik, praktyki, staż, stáž, staj, stajyer, стажировка, стажер, magang, thực tập, インターン, 实习, 實習, 인턴`,
  apprenticeship: `apprentice, apprenticeship, ausbildung, auszubildende, auszubildender, azubi, lehrstelle, lehrling,
    duales studium, alternance, alternant, apprentissage, apprenti, contrat de professionnalisation, aprendiz, apprendistato,
    lärling, lærling`,
  volunteer:
    'volunteer, voluntary, ehrenamt, ehrenamtlich, bénévole, bénévolat, voluntario, volontario, vrijwilliger, волонтер',
  temporary: `temporary, temp, seasonal, casual, per diem, fixed term, fixed-term, fixed term contract, fixed-term contract,
    temporary contract, ftc, short term, limited term, befristet, zeitarbeit, aushilfe, saisonarbeit, cdd, intérim,
    temporaire, saisonnier, durée déterminée, temporal, temporário, tempo determinato, tijdelijk, vikariat, visstid,
    määräaikainen, tymczasowa, временная, 派遣, 临时, 계약직`,
  contract: `contract, contractor, contracting, freelance, freelancer, self-employed, c2c, 1099, b2b, freiberuflich, freie mitarbeit,
    indépendant, autónomo, pj, prestador de serviços, partita iva, zzp, kontrak, kontrakt, проектная, 契約社員, 業務委託, 프리랜서`,
  full_time: `full time, full-time, fulltime, ft, vollzeit, temps plein, temps complet, plein temps, tiempo completo,
    jornada completa, tempo integral, período integral, tempo inteiro, tempo pieno, voltijd, voltijds, heltid, fuldtid, fulltid,
    kokoaikainen, pełny etat, plný úvazek, teljes munkaidő, tam zamanlı, полная занятость, полный день, повна зайнятість,
    משרה מלאה, دوام كامل, penuh waktu, purna waktu, toàn thời gian, 正社員, フルタイム, 全职, 全職, 정규직`,
  part_time: `part time, part-time, parttime, pt, teilzeit, minijob, temps partiel, mi-temps, tiempo parcial, medio tiempo,
    media jornada, jornada parcial, meio período, tempo parcial, tempo parziale, deeltijd, deeltijds, deltid, osa-aikainen,
    część etatu, niepełny etat, zkrácený úvazek, részmunkaidő, yarı zamanlı, частичная занятость, неповна зайнятість,
    משרה חלקית, دوام جزئي, paruh waktu, bán thời gian, パート, アルバイト, 兼职, 兼職, 파트타임`,
  permanent: `permanent, permanent contract, regular, festanstellung, unbefristet, cdi, durée indéterminée, indefinido, efetivo,
    clt, tempo indeterminato, vast, vast contract, tillsvidare, fast stilling, vakituinen, umowa o pracę`,
};
const TELLING_FIRST = ['internship', 'apprenticeship', 'volunteer', 'temporary', 'contract'] as const;
/** Words that name the kind of job wherever they stand in a title. "Contract", "Stage" and "Volunteer" do not. */
const IN_TITLE =
  /\b(?:intern|internship|praktikum|praktikant(?:in)?|werkstudent(?:in)?|stagiaire|apprentice|azubi|alternance|(?:full|part)[ -]?time|vollzeit|teilzeit|cd[di])\b|(?<=[(-] ?)(?:contract|temporary|fixed[ -]term|freelance|seasonal)(?=\)|$)/gi;

const book = lazy(() => PhraseBook.of(WORDS));

export const parseEmploymentType = memoise((text): EmploymentType | null => {
  const found = book().meanings(text.replaceAll('_', ' '));
  const hours = found.find((kind) => kind === 'full_time' || kind === 'part_time');
  const fallback = found.includes('permanent') ? 'full_time' : null;
  return TELLING_FIRST.find((kind) => found.includes(kind)) ?? hours ?? fallback;
});

export function employmentTypeInTitle(title: string): EmploymentType | null {
  const words = title.match(IN_TITLE);
  return words && parseEmploymentType(words.join(' '));
}
