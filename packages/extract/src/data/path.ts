import { isContainer, isObject, opened, own } from './value.ts';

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

type Reach = (next: Spot) => void;

function takeFromItem(item: Spot, step: Step, reach: Reach): void {
  const { value } = item;
  if (step.kind === 'items') reach(item);
  else if (step.kind === 'key') reach({ value: own(value, step.key), key: step.key, parent: item });
  else if (step.kind === 'where' && own(value, step.key) === step.equals) reach(item);
  else if (step.kind === 'entries' && isObject(value))
    for (const key of Object.keys(value))
      if (key.startsWith(step.prefix)) reach({ value: value[key], key, parent: item });
}

/** Takes one step from one spot. A list and a single value are interchangeable, as they are in XML and JSON-LD. */
function take(spot: Spot, step: Step, most: number, reach: Reach): void {
  const value = opened(spot.value);
  if (step.kind === 'parent') reach(spot.parent ?? { value: undefined });
  else if (step.kind === 'ownKey') reach({ value: spot.key });
  else if (!Array.isArray(value)) takeFromItem(value === spot.value ? spot : { ...spot, value }, step, reach);
  else if (step.kind === 'key' && /^\d+$/.test(step.key)) reach({ value: value[Number(step.key)], parent: spot });
  else for (const item of value.slice(0, most)) takeFromItem({ ...spot, value: item }, step, reach);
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
