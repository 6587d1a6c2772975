import { emptyObject, type Fields, isContainer, isObject } from '../value.ts';

/** Calls `visit` once on each object and array in a value, without recursion. It may replace their members. */
export function eachContainer(root: unknown, visit: (container: Fields | unknown[]) => void): void {
  const seen = new Set(isContainer(root) ? [root] : []);
  for (const container of seen) {
    visit(container);
    for (const member of Object.values(container)) if (isContainer(member)) seen.add(member);
  }
}

/** Replaces, in place, each member for which `target` has something. */
export function relink(root: unknown, target: (member: unknown) => unknown): void {
  eachContainer(root, (container) => {
    for (const [key, member] of Object.entries(container)) {
      const replacement = target(member);
      if (replacement !== undefined) Reflect.set(container, key, replacement);
    }
  });
}

const HAS_REFERENCES = /"__refs?"|"generated":|"relationships":/;

/** Follows the references of normalised caches (Apollo, Relay) and of JSON:API, so that paths can pass through them. */
export function linkReferences(root: unknown, source: string): unknown {
  if (!HAS_REFERENCES.test(source)) return root;
  const records = new Map<unknown, Fields>();
  eachContainer(root, (container) => {
    for (const [key, member] of Object.entries(container)) {
      if (!isObject(member)) continue;
      if (member.attributes && typeof member.type === 'string') records.set(resourceKey(member), member);
      else if (member.__typename && !Array.isArray(container)) records.set(key, member);
    }
  });
  relink(root, (member) => {
    if (!isObject(member)) return undefined;
    if (Array.isArray(member.__refs)) return member.__refs.map((key) => records.get(key));
    if (member.type === 'id') return records.get(member.id);
    return records.get(typeof member.type === 'string' ? resourceKey(member) : member.__ref);
  });
  return root;
}

function resourceKey({ type, id }: Fields): string {
  return JSON.stringify([type, isContainer(id) ? null : id]);
}

function isFlatTable(value: unknown): value is unknown[] {
  const head = Array.isArray(value) && value.length > 2 && (isWrapper(value[0]) ? value[1] : value[0]);
  if (!isObject(head) || !Array.isArray(value) || !value.some((entry) => typeof entry === 'string')) return false;
  return Object.values(head).every((index) => Number.isInteger(index) && Number(index) < value.length);
}

function isWrapper(entry: unknown): entry is [string, ...unknown[]] {
  return Array.isArray(entry) && typeof entry[0] === 'string';
}

/**
 * Rebuilds a value from a table whose entries refer to each other by index: devalue (Nuxt 3, SvelteKit) and
 * turbo-stream (Remix, React Router), which also stores keys in the table. Any other value comes back as it is.
 */
export function unflatten(table: unknown): unknown {
  if (!isFlatTable(table)) return table;
  const built = table.map((entry) => (Array.isArray(entry) ? [] : isObject(entry) ? emptyObject() : entry));
  const at = (index: unknown, hops = 0): unknown => {
    if (typeof index !== 'number') return index;
    const entry = table[index];
    return isWrapper(entry) ? hops < 4 && at(entry[1], hops + 1) : built[index];
  };
  for (const [index, entry] of table.entries()) {
    const target = built[index];
    if (!isContainer(entry) || !isContainer(target) || isWrapper(entry)) continue;
    for (const [key, member] of Object.entries(entry)) {
      const name = /^_\d+$/.test(key) ? table[Number(key.slice(1))] : key;
      if (typeof name === 'string') Reflect.set(target, name, at(member));
    }
  }
  return at(0);
}

/** Astro writes each prop of an island as `[kind, value]`. */
export function unwrapAstro(props: unknown): unknown {
  relink(props, (member) => (Array.isArray(member) && typeof member[0] === 'number' ? (member[1] ?? null) : undefined));
  return props;
}
