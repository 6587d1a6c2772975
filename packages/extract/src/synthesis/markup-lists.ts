import type { Row } from '@jobfleet/core';
import { compileField } from '../markup/read-field.ts';
import { rowNodes } from '../markup/row-nodes.ts';
import type { FieldRule, MarkupRule } from '../markup/rule.ts';
import { commonest, share } from '../statistics.ts';
import { learnFields } from './field-rules.ts';
import { learnLink } from './link-rule.ts';
import { listEvidence } from './list-evidence.ts';
import { outerSelector } from './outer-selector.ts';
import type { Outline } from './outline.ts';
import { phrasesOf } from './phrases.ts';
import { type RowSet, rowsAround } from './row-roots.ts';
import { titleScore } from './title-evidence.ts';
import { titleGroups } from './title-groups.ts';
import { learnTitle } from './title-rule.ts';
import { ENOUGH_FOR_A_LIST, LIST, weigh } from './weights.ts';

/** How many groups of phrases get the closer look. */
const SHORTLIST = 24;

export interface MarkupList extends RowSet {
  evidence: Partial<typeof LIST>;
  /** How much speaks for the rows being jobs. */
  jobs: number;
  /** That, and how much for the titles being their titles. */
  rank: number;
}

/** True when `wider` has all the rows of `list`, and more of the same kind. */
function extendsList(wider: MarkupList, list: MarkupList): boolean {
  if (wider.rows.length <= list.rows.length) return false;
  const keys = new Set(list.rows.map(({ title }) => title.key));
  const added = wider.rows.filter(({ title }) => !keys.has(title.key));
  if (!added.length || wider.rows.length - added.length < keys.size) return false;
  const shape = commonest(list.rows.map(({ title }) => title.shape));
  const parents = new Set(list.rows.map(({ root }) => root.parent));
  const roots = new Set(list.rows.map(({ root }) => root));
  const keepsRows = wider.rows.some(({ root }) => roots.has(root));
  const isAlike = share(
    added,
    ({ title, root }) =>
      (keepsRows && parents.has(root.parent) && (title.namesRole || title.shape === shape)) ||
      (title.shape === shape && (title.namesRole || shape)),
  );
  return (
    isAlike >= 0.8 && (wider.evidence.furniture ?? 0) <= (list.evidence.furniture ?? 0) && wider.rank > list.rank - 3
  );
}

/** The page's repeated structures that may be lists of jobs, likeliest first. */
export function findMarkupLists(outline: Outline, known: ReadonlyMap<string, Row>): MarkupList[] {
  const knownTitles = new Set(known.keys());
  const lists = titleGroups(phrasesOf(outline), outline)
    .map((group) => ({
      group,
      score: titleScore(group, knownTitles),
      aside: share(group, ({ element }) => outline.spot(element).furniture),
    }))
    .sort((a, b) => b.score - 2 * b.aside - (a.score - 2 * a.aside))
    .slice(0, SHORTLIST)
    .map(({ group, score }): MarkupList => {
      const rowSet = rowsAround(group, outline);
      const evidence = listEvidence(rowSet.rows, outline, knownTitles);
      const jobs = weigh(LIST, evidence);
      return { ...rowSet, evidence, jobs, rank: jobs + score };
    })
    .filter(({ jobs }) => jobs >= ENOUGH_FOR_A_LIST)
    .sort((a, b) => b.rank - a.rank);
  const [first] = lists;
  const [widest] = first
    ? lists.filter((list) => extendsList(list, first)).sort((a, b) => b.rows.length - a.rows.length)
    : [];
  return widest ? [widest, ...lists] : lists;
}

function shorthand(rule: FieldRule): FieldRule | string {
  return rule.selector && Object.keys(rule).length === 1 ? rule.selector : rule;
}

/** Writes the rule that reads a list, if selectors can tell its rows from the rest of the page. */
export function ruleFor(
  { rows, siblings }: RowSet,
  outline: Outline,
  known: ReadonlyMap<string, Row>,
): MarkupRule | undefined {
  const title = learnTitle(rows);
  if (!title) return undefined;
  const url = learnLink(rows, outline);
  const { read } = compileField(title, 'title');
  const directory = commonest(rows.map((row) => row.title.url?.pathname.match(/^(?:\/[a-z_-]+){1,2}\//i)?.[0]));
  const refinements = [
    ...(directory ? [`[href*="${directory}"]`, `:has(a[href*="${directory}"])`] : []),
    ...(rows[0]?.root.name === 'tr' ? [':not(:first-child)', ':has(> td)'] : []),
    ...(url ? [':has(a)'] : []),
  ];
  const selector = outerSelector(
    rows.map(({ root }) => root),
    outline,
    {
      harms: (element) => rowNodes([element], siblings).some((row) => read(row) !== '' || siblings),
      refinements,
    },
  );
  if (!selector) return undefined;
  const fields = Object.entries({ title, ...(url && { url }), ...learnFields(rows, outline, known) });
  return {
    from: 'markup',
    selector,
    ...(siblings && { siblings }),
    fields: Object.fromEntries(fields.map(([name, rule]) => [name, shorthand(rule)])),
  };
}
