import { findAll } from '../dom/tree.ts';
import { learnIdentity } from '../identity/learn-identity.ts';
import { headsOver } from '../markup/columns.ts';
import { compileField } from '../markup/read-field.ts';
import { linkTarget } from '../markup/replay-markup.ts';
import type { FieldRule } from '../markup/rule.ts';
import { spread, variety } from '../statistics.ts';
import { ID_NAMES } from '../words/fields.ts';
import type { Outline } from './outline.ts';
import type { TitledRow } from './row-roots.ts';
import { labelsIn } from './slots.ts';

const ID_ATTRIBUTE = /^(?:data-)?(?:job|post|posting|vacancy|position|req|requisition|offer|unique)[-_]?id$|^data-id$/;

function candidatesIn(row: TitledRow): FieldRule[] {
  const attributes = findAll(row.nodes, () => true).flatMap(({ attribs }) =>
    Object.keys(attribs).filter((name) => ID_ATTRIBUTE.test(name)),
  );
  return [
    ...[...new Set(attributes)].map((attribute) => ({ selector: `[${attribute}]`, attribute })),
    ...labelsIn(row)
      .filter(ID_NAMES.is)
      .map((label) => ({ label })),
    ...(row.root.name === 'tr' ? headsOver(row.root) : []).filter(ID_NAMES.is).map((column) => ({ column })),
  ];
}

/** Small numbers that count up are the rows' positions. */
function areIds(values: string[]): boolean {
  const isPosition = values.every((value, index) => value.length <= 3 && Number(value) === Number(values[0]) + index);
  return !isPosition && variety(values) === 1 && values.every((value) => /\d/.test(value) && value.length <= 64);
}

/** The id that a row shows or carries. One in its link is preferred, as links outlive designs. */
export function learnId(
  rows: readonly TitledRow[],
  link: FieldRule | undefined,
  { page }: Outline,
): FieldRule | undefined {
  const { read } = compileField({ attribute: 'href', ...link });
  const linked = spread(rows, 60).map((row) => ({ title: row.title.text, url: linkTarget(read(row), page.base) }));
  const inLink = learnIdentity(linked, page.url);
  if (!rows[0] || inLink?.idParam || inLink?.idSegment) return undefined;
  return candidatesIn(rows[0]).find((rule) => areIds(rows.slice(0, 200).map(compileField(rule).read)));
}
