import { isContainer, isObject, opened } from './value.ts';

export type Step =
  | { kind: 'key'; key: string }
  | { kind: 'entries'; prefix: string }
  | { kind: 'items' }
  | { kind: 'where'; key: string; equals: string }
  | { kind: 'parent' }
  | { kind: 'ownKey' };

/** A value, with the way back to what holds it. */
export interface Spot {
  value: unknown;
  key?: string;
  parent?: Spot;
}

const NAME = String.raw`(?:\\.|[^\\.[\]{}*^#=|])`;
const STEP = new RegExp(String.raw`\[\]|\[(${NAME}+)=(${NAME}*)\]|(?:^|\.)(?:([#^])|(${NAME}*)\*|(${NAME}+))`, 'gsy');

export const escapeKey = (key: string): string => key.replace(/[\\.[\]{}*^#=|]/g, '\\$&');
const unescapeKey = (key: string): string => key.replace(/\\(.)/gs, '$1');

export function joinPath(path: string, step: string): string {
  return path && step && !step.startsWith('[') ? `${path}.${step}` : path + step;
}

function stepOf([, whereKey, equals = '', sign, prefix, key]: RegExpMatchArray): Step {
  if (whereKey) return { kind: 'where', key: unescapeKey(whereKey), equals: unescapeKey(equals) };
  if (sign) return { kind: sign === '^' ? 'parent' : 'ownKey' };
  if (prefix !== undefined) return { kind: 'entries', prefix: unescapeKey(prefix) };
  return key ? { kind: 'key', key: unescapeKey(key) } : { kind: 'items' };
}

/** The steps of a path, or undefined if it is malformed. The empty path is the value itself. */
export function parsePath(path: string): Step[] | undefined {
  const matches = [...path.matchAll(STEP)];
  return matches.reduce((length, [text]) => length + text.length, 0) === path.length ? matches.map(stepOf) : undefined;
}

function own(value: unknown, key: string): unknown {
  return isContainer(value) && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
}

/** Takes one step from one spot. A list and a single value are interchangeable, as they are in XML and JSON-LD. */
function take(spot: Spot, step: Step, most: number, reach: (next: Spot) => void): void {
  if (step.kind === 'parent') return spot.parent && reach(spot.parent);
  if (step.kind === 'ownKey') return reach({ value: spot.key });
  const value = opened(spot.value);
  if (Array.isArray(value) && step.kind === 'key' && /^\d+$/.test(step.key))
    return reach({ value: value[Number(step.key)], parent: spot });
  for (const item of Array.isArray(value) ? value.slice(0, most) : [value]) {
    const holder = item === spot.value ? spot : { ...spot, value: item };
    if (step.kind === 'items') reach(holder);
    else if (step.kind === 'key') reach({ value: own(item, step.key), key: step.key, parent: holder });
    else if (step.kind === 'where') {
      if (String(own(item, step.key)) === step.equals) reach(holder);
    } else if (isObject(item)) {
      for (const key of Object.keys(item))
        if (key.startsWith(step.prefix)) reach({ value: item[key], key, parent: holder });
    }
  }
}

/** Where the steps lead. Each object is reached once a step, so shared and circular references cost nothing more. */
export function follow(start: Spot[], steps: Step[], most = Number.POSITIVE_INFINITY): Spot[] {
  let spots = start;
  for (const step of steps) {
    const reached: Spot[] = [];
    let seen: Set<unknown> | undefined;
    const reach = (spot: Spot): void => {
      if (spot.value === undefined || spot.value === null || reached.length >= most) return;
      if (isContainer(spot.value) && reached.length > 0) {
        seen ??= new Set([reached[0]?.value]);
        if (seen.has(spot.value)) return;
        seen.add(spot.value);
      }
      reached.push(spot);
    };
    for (const spot of spots) take(spot, step, most, reach);
    spots = reached;
  }
  return spots;
}
