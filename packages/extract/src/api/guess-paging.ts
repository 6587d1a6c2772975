import type { PageRequest, PageResponse } from '@jobfleet/core';
import {
  containerOf,
  leavesOf,
  type Parameter,
  type Place,
  parameterAt,
  parametersOf,
  withParameter,
} from './parameters.ts';
import { valuesOf } from './reply.ts';
import type { ApiPaging } from './rule.ts';

const SIZE_NAME = /size|limit$|count|per_?page|^(?:rows|take|first|num|max\w*|top)$/i;
const NUMBER_NAME = /page|offset|start|from|skip|index|^p[gn]?$|^\d+$/i;
const CURSOR_NAME = /cursor|after|before|token|next|continu|since|last|marker/i;
const MORE_NAME = /^(?:has_?(?:more|next)\w*|more(?:_?available|_?results)?)$/i;

const nameOf = ({ place }: Parameter): string => place.at(-1) ?? '';
const numberOf = ({ value }: Parameter): number => (/^\d{1,6}$/.test(String(value)) ? Number(value) : Number.NaN);
const isNamed = (one: Parameter): boolean => NUMBER_NAME.test(nameOf(one)) || CURSOR_NAME.test(nameOf(one));

/** The parameters of the call for the second rows that may do the paging, the likeliest first. */
function suspects(second: PageRequest, first?: PageRequest): Parameter[] {
  return parametersOf(second)
    .filter((one) => (first ? parameterAt(first, one.place) !== one.value : isNamed(one)))
    .filter((one) => one.value !== null && one.value !== '' && !SIZE_NAME.test(nameOf(one)))
    .sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)));
}

/** What the call for the first rows may be, where the page came with those in it and never made that call. */
export function rewound(second: PageRequest, size: number): PageRequest[] {
  return suspects(second).map((one) => {
    const number = numberOf(one);
    const earlier = number <= 2 ? number - 1 : number - size;
    if (earlier !== 0 && earlier !== 1) return withParameter(second, one.place, undefined);
    return withParameter(second, one.place, typeof one.value === 'string' ? String(earlier) : earlier);
  });
}

/** A cursor within a list is its last item's, however long the list is next time. */
function fromTheEnd(place: Place, reply: PageResponse): Place {
  const valueAt = valuesOf(reply);
  return place.map((key, depth) => {
    const holder = valueAt(place.slice(0, depth));
    return Array.isArray(holder) && holder.length > 1 && Number(key) === holder.length - 1 ? '-1' : key;
  });
}

function cursorFor(one: Parameter, reply: PageResponse): ApiPaging[] {
  const holders = leavesOf(containerOf(reply.text)).filter(({ value }) => String(value) === String(one.value));
  const [holder] = holders.sort((a, b) => a.place.length - b.place.length);
  return holder ? [{ by: 'cursor', at: one.place, from: fromTheEnd(holder.place, reply) }] : [];
}

function countingFor(one: Parameter, size: number): ApiPaging[] {
  const number = numberOf(one);
  if (number === 1 || number === 2) return [{ by: 'page', at: one.place, first: number - 1 }];
  return number === size || number === size + 1 ? [{ by: 'offset', at: one.place, first: number - size }] : [];
}

/** The ways in which the call for the second rows may follow from the reply that gave the first `size`. */
export function guessPaging(reply: PageResponse, size: number, second: PageRequest): ApiPaging[] {
  return suspects(second, reply.request).flatMap((one) => {
    const [counting, cursor] = [countingFor(one, size), cursorFor(one, reply)];
    return CURSOR_NAME.test(nameOf(one)) ? [...cursor, ...counting] : [...counting, ...cursor];
  });
}

/** Where a reply says whether more follows, if it says so in one place only. */
export function moreFlagOf(reply: PageResponse): Place | undefined {
  const flags = leavesOf(containerOf(reply.text)).filter(
    (one) => typeof one.value === 'boolean' && MORE_NAME.test(nameOf(one)),
  );
  return flags.length === 1 ? flags[0]?.place : undefined;
}
