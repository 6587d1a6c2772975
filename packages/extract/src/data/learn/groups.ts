import { type KeyReader, means } from '../concepts.ts';
import type { FieldRules } from '../rule.ts';
import { columnsOf } from './columns.ts';
import { castColumns, titleColumn } from './fields.ts';
import type { Shape } from './shapes.ts';

const SAMPLE_SIZE = 10;

/** The field that a group's own name fills, by what the groups are called. */
function groupField(groups: Shape, path: string, read: KeyReader): FieldRules {
  const meaning = read(groups.name);
  if (means(meaning, 'place', 'city', 'country')) return { location: path };
  if (means(meaning, 'company')) return { company: path };
  return means(meaning, 'department', 'category') ? { department: path } : {};
}

/** Rows that are grouped take their department, place or company from their group. */
export function groupFields({ parent, keyed, path }: Shape, read: KeyReader): FieldRules {
  if (!parent || !path.endsWith('[]')) return {};
  if (keyed) return groupField(parent, '#', read);
  if (!parent.isList) return {};
  const groups = parent.records.slice(0, SAMPLE_SIZE);
  const columns = columnsOf(groups, read, 1).filter(({ many }) => !many);
  const name = titleColumn(columns, groups.length);
  const casting = castColumns(columns, name, groups.length);
  const stated = (['department', 'location', 'company'] as const).flatMap((field) =>
    casting[field] ? [[field, `^.${casting[field].path}`]] : [],
  );
  return { ...(name && groupField(parent, `^.${name.path}`, read)), ...Object.fromEntries(stated) };
}
