import type { PayParts, PlaceParts } from '@jobfleet/core';
import { escapeText } from 'entities';

type Part = string | null | undefined;

/** Drops the keys that have no value. */
export function compact<T extends object>(record: T): T {
  const kept: Partial<T> = {};
  for (const key in record) if (record[key] !== undefined) kept[key] = record[key];
  return kept as T;
}

function joinDistinct(parts: Part[], separator: string): string | undefined {
  return [...new Set(parts.filter(Boolean))].join(separator) || undefined;
}

export function joinLocations(labels: Part[]): string | undefined {
  return joinDistinct(labels, '; ');
}

export function placeLabel({ city, region, country }: PlaceParts): string | undefined {
  return [city, region, country].filter(Boolean).join(', ') || undefined;
}

/** The places that say anything, each once. */
export function distinctPlaces(places: PlaceParts[]): PlaceParts[] | undefined {
  const byLabel = new Map(places.map((place) => [placeLabel(place), compact(place)]));
  byLabel.delete(undefined);
  return byLabel.size ? [...byLabel.values()] : undefined;
}

/** A row's `location` and `places`, for a service that gives parts and no label. */
export function locate(places: PlaceParts[]): { location?: string; places?: PlaceParts[] } {
  return { location: joinLocations(places.map(placeLabel)), places: distinctPlaces(places) };
}

/** A currency and a period with no amount are not pay. */
export function payOf(parts: PayParts | null | undefined): PayParts | undefined {
  return parts?.min || parts?.max ? compact(parts) : undefined;
}

/** One section of a description: a heading in plain text, and HTML. */
export function section(heading: Part, html: Part): string | undefined {
  if (!html) return undefined;
  return heading ? `<h3>${escapeText(heading)}</h3>${html}` : html;
}

export function joinSections(sections: Part[]): string | undefined {
  return joinDistinct(
    sections.map((html) => html && `<div>${html}</div>`),
    '\n',
  );
}

/** HTML for text whose line breaks matter. */
export function linesToHtml(lines: Part): string | undefined {
  return lines?.replace(/\r?\n/g, '<br>');
}

export function isoFromEpoch(milliseconds: number | undefined): string | undefined {
  return new Date(milliseconds ?? Number.NaN).toJSON() ?? undefined;
}
