import type { Json, PageResponse } from '@jobfleet/core';
import { containerOf, type Place } from './parameters.ts';
import type { ApiRule } from './rule.ts';

/** Returns a function that gives the value at a place in a JSON reply, which is parsed once and only if asked. */
export function valuesOf({ text }: PageResponse): (place: Place) => Json | undefined {
  let root: Json | undefined;
  return (place) => {
    root ??= containerOf(text) ?? null;
    return place.reduce<Json | undefined>((value, key) => {
      const container = containerOf(value) ?? {};
      if (Array.isArray(container)) return container.at(Number(key));
      return Object.hasOwn(container, key) ? container[key] : undefined;
    }, root);
  };
}

export function fragmentOf(place: Place, response: PageResponse): Json | undefined {
  return place.length === 0 ? response.text : valuesOf(response)(place);
}

/** The part of a reply that holds the rows. A piece of HTML is read as a part of the page that shows it. */
export function contentOf(api: Pick<ApiRule, 'fragment' | 'page'> | undefined, response: PageResponse): PageResponse {
  if (!api?.fragment) return response;
  const html = fragmentOf(api.fragment, response);
  return { ...response, url: api.page, text: `<div>${typeof html === 'string' ? html : ''}</div>` };
}
