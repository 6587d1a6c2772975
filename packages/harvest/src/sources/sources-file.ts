import { messageOf, type SchedulePlan, type Settings, UsageError } from '@jobfleet/core';
import { type Alias, type Document, isMap, isNode, LineCounter, parseDocument, visit } from 'yaml';
import type { Target } from '../targets/resolve-targets.ts';
import { planOfEntry, sourcesFileSchema, withDefaults } from './sources-file-schema.ts';

export interface SourceEntry {
  target: Target;
  plan: SchedulePlan;
  paused?: boolean;
}

interface Fault {
  line: number;
  message: string;
}

/** For a line that the parser stumbles on, the likely cause. */
const SYNTAX_HINTS: [RegExp, string][] = [
  [/^ *\t/, 'Indent with spaces, not tabs.'],
  [/cron: +[*@]/, 'A value that begins with * or @ needs quotes.'],
];

const MAX_FAULTS_SHOWN = 10;
/** Room for an anchor that every source uses, and none for anchors that multiply each other. */
const MAX_ALIASES = 100_000;

/** Where the value at a path begins, or its nearest parent that exists; with `key`, that key of it. */
function offsetOf(document: Document, path: PropertyKey[], key?: string): number {
  const node = document.getIn(path, true);
  const keyed = isMap(node) ? node.items.find((pair) => String(pair.key) === key)?.key : undefined;
  const found = [keyed, node].find(isNode);
  return found?.range?.[0] ?? (path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0);
}

/** One error for several faults of a list, each of which names its line. */
export function refuseList(faults: string[]): UsageError {
  const shown = faults.slice(0, MAX_FAULTS_SHOWN);
  const more = faults.length > shown.length ? [`There are ${faults.length - shown.length} more.`] : [];
  return new UsageError([...shown, ...more, 'Nothing was changed.'].join('\n'));
}

function faultsIn(name: string, faults: Fault[]): UsageError {
  return refuseList(faults.map(({ line, message }) => `${name}, line ${line}: ${message}`));
}

function danglingAlias(document: Document): { pos: number[]; message: string } | undefined {
  const anchors = new Set<string | undefined>();
  const dangling: Alias[] = [];
  visit(document, {
    Value: (_, { anchor }) => void anchors.add(anchor),
    Alias: (_, alias) => void (anchors.has(alias.source) || dangling.push(alias)),
  });
  const [first] = dangling;
  return first && { pos: first.range ?? [], message: `There is no anchor &${first.source} before this` };
}

function dataOf(document: Document, name: string): unknown {
  try {
    return document.toJS({ maxAliasCount: MAX_ALIASES });
  } catch (error) {
    throw new UsageError(`Cannot read ${name}: ${messageOf(error)}.`);
  }
}

/** Reads a list of sources in YAML. Every scalar is taken as text first, so that `NO` or `0123` stays as it is written. */
export function parseSourcesFile(source: string, name: string, settings: Settings): SourceEntry[] {
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, schema: 'failsafe', merge: true, prettyErrors: false });
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;
  const slip = document.errors[0] ?? danglingAlias(document);
  // One slip in the syntax sets off others after it.
  if (slip) {
    const line = lineAt(slip.pos[0] ?? 0);
    const hint = SYNTAX_HINTS.find(([pattern]) => pattern.test(source.split('\n', line).at(-1) ?? ''));
    throw faultsIn(name, [{ line, message: hint?.[1] ?? `${slip.message}.` }]);
  }

  const data = dataOf(document, name);
  const bare = Array.isArray(data);
  const lineOf = (path: PropertyKey[], key?: string) => lineAt(offsetOf(document, bare ? path.slice(1) : path, key));
  const parsed = sourcesFileSchema.safeParse(bare ? { sources: data } : data);
  if (!parsed.success) {
    const faults = parsed.error.issues.map((issue) => {
      const [key] = issue.code === 'unrecognized_keys' ? issue.keys : [];
      const subject = issue.path.findLast((part) => typeof part === 'string') ?? 'The file';
      const message = key ? `"${key}" is not known; see jobfleet sources apply --help` : `${subject} ${issue.message}`;
      return { line: lineOf(issue.path, key), message: `${message}.` };
    });
    throw faultsIn(name, faults);
  }

  const { defaults = {}, sources } = parsed.data;
  const broken: Fault[] = [];
  const read = sources.flatMap((own, index) => {
    const given = withDefaults(defaults, own);
    const where = `${name}, line ${lineOf(['sources', index])}`;
    try {
      const plan = planOfEntry(given, settings);
      const { each, company, id: listId, tags, paused } = given;
      return { target: { text: own.url, each, labels: { company, listId, tags }, where }, plan, paused };
    } catch (error) {
      // Most of these messages begin with the name of the setting that it blames.
      const message = messageOf(error);
      const [key = ''] = message.split(' ');
      broken.push({ line: lineOf(key in defaults && !(key in own) ? ['defaults'] : ['sources', index], key), message });
      return [];
    }
  });
  if (broken.length > 0) throw faultsIn(name, [...new Map(broken.map((fault) => [fault.line, fault])).values()]);
  return read;
}
