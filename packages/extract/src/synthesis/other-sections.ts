import { piecesOf } from '../dom/text.ts';
import { share } from '../statistics.ts';
import { LOOKS_LIKE } from '../words/likeness.ts';
import { APPLY } from '../words/topics.ts';
import type { RowSet, TitledRow } from './row-roots.ts';

const MOST_SECTIONS = 8;
const LONGEST_FACT = 60;

export function isJobFact(text: string): boolean {
  return text.length <= LONGEST_FACT && (APPLY.in(text) || LOOKS_LIKE.employmentType(text) || LOOKS_LIKE.place(text));
}

function hasFact({ nodes, title }: TitledRow): boolean {
  return piecesOf(nodes).some((piece) => piece !== title.text && isJobFact(piece));
}

/** A page written by hand gives "Our values" the same heading as its jobs. Such a section has no role and no fact. */
export function withoutOtherSections(set: RowSet): RowSet {
  const { rows } = set;
  const doubted = rows.filter(({ title }) => !title.namesRole);
  if (!doubted.length || doubted.length > MOST_SECTIONS || rows.some(({ title }) => title.url || !title.prominent))
    return set;
  const sections = doubted.filter((row) => !hasFact(row));
  const jobs = rows.filter((row) => !sections.includes(row));
  const isClear = sections.length > 0 && jobs.length > 1 && share(jobs, hasFact) === 1;
  return isClear ? { ...set, rows: jobs, sections } : set;
}
