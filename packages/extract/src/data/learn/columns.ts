import { joinMeanings, type KeyReader, type Meaning } from '../concepts.ts';
import { escapeKey, joinPath } from '../path.ts';
import { type Fields, isContainer, isObject } from '../value.ts';

/** What a sample of records holds at one path. */
export interface Column {
  path: string;
  /** Of all the keys in the path. */
  meaning: Meaning;
  /** The first value in each record, by the record's place in the sample. */
  cells: unknown[];
  /** The cells that are text or numbers, as text. */
  texts: string[];
  /** True when the path goes through a list. */
  many: boolean;
}

const MAX_LEVELS = 5;
const MAX_COLUMNS = 300;
const MAX_VISITS = 1000;
const MAX_PAIRS = 20;
const MAX_KEY_LENGTH = 80;
const LABEL_KEY = /^(?:field_?)?(?:name|label|key|rel)$/i;
const VALUE_KEY = /^(?:values?(?:_?label)?|href)$/i;

type Branch = Pick<Column, 'path' | 'meaning' | 'many'> & { value: unknown; level: number };

/** Custom fields come as `{ label, value }`, where the label does the work of a key. */
function asPair(item: unknown, list: Branch, read: KeyReader): Branch | undefined {
  if (!isObject(item)) return undefined;
  const keys = Object.keys(item);
  const [labelKey, valueKey] = [LABEL_KEY, VALUE_KEY].map((pattern) => keys.find((key) => pattern.test(key)));
  const label = labelKey && item[labelKey];
  if (!labelKey || !valueKey || typeof label !== 'string' || label.length > MAX_KEY_LENGTH) return undefined;
  const path = `${list.path}[${labelKey}=${escapeKey(label)}].${valueKey}`;
  return {
    path,
    meaning: valueKey === 'href' ? read(`${label} link`) : read(label),
    many: true,
    value: item[valueKey],
    level: list.level + 1,
  };
}

function branchesOf(branch: Branch, holder: Fields | unknown[], read: KeyReader): Branch[] {
  const keys = Object.keys(holder).slice(0, MAX_COLUMNS);
  return keys
    .filter((key) => key.length <= MAX_KEY_LENGTH && key !== '@type' && key !== '__typename')
    .map((key) => ({
      path: joinPath(branch.path, escapeKey(key)),
      meaning: branch.path ? joinMeanings(branch.meaning, read(key)) : read(key),
      many: branch.many,
      value: Reflect.get(holder, key),
      level: branch.level + 1,
    }));
}

/** The columns of a sample of records, shallowest first. The work for one record is bounded. */
export function columnsOf(sample: readonly unknown[], read: KeyReader, levels = MAX_LEVELS): Column[] {
  const columns = new Map<string, Column>();
  for (const [index, record] of sample.entries()) {
    if (!isContainer(record)) continue;
    const queue = branchesOf({ path: '', meaning: read(''), many: false, value: record, level: 0 }, record, read);
    for (const branch of queue) {
      const { path, meaning, level } = branch;
      const list = Array.isArray(branch.value) ? branch.value : undefined;
      const value = list ? list[0] : branch.value;
      if (value === null || value === undefined || value === '') continue;
      const many = branch.many || list !== undefined;
      const column = columns.get(path) ?? { path, meaning, many, cells: [], texts: [] };
      if (columns.size < MAX_COLUMNS) columns.set(path, column);
      column.cells[index] = value;
      if (typeof value === 'string' || typeof value === 'number') column.texts.push(String(value).trim());
      if (level >= levels || queue.length > MAX_VISITS || !isObject(value)) continue;
      queue.push(...branchesOf({ ...branch, many }, value, read));
      queue.push(...(list ?? []).slice(0, MAX_PAIRS).flatMap((item) => asPair(item, branch, read) ?? []));
    }
  }
  return [...columns.values()];
}
