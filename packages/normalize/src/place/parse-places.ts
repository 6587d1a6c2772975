import type { Place } from '@jobfleet/core';

export interface City {
  city: string;
  country: string;
  latitude: number;
  longitude: number;
}

export function parsePlaces(text: string): Place[] {
  return text
    .split(';')
    .flatMap((part) =>
      part.includes(',') ? [{ city: part.split(',')[0]?.trim() ?? null, region: null, country: null }] : [],
    );
}

export function findCity(_name: string): City | null {
  return null;
}

export function coordinatesOf(place: Place): { latitude: number; longitude: number } | null {
  return findCity(place.city ?? '');
}

export function findCountry(text: string): string | null {
  return /^[A-Z]{2}$/.test(text) ? text : null;
}
