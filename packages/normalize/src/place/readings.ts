import { contains, isPartOf } from './containment.ts';
import type { CityEntry, Entry, RegionEntry } from './gazetteer.ts';
import { MAJOR_CITY, type Mention } from './mentions.ts';
import { BUSY_MARKETS, FEDERAL, PLAIN_CODES, STATE_OR_COUNTRY, WRITES_REGION_CODES } from './words.ts';

/** One way to read neighbouring mentions as a single place. */
export interface Reading {
  /** The smallest thing named. */
  entry: Entry;
  region: RegionEntry | null;
  /** Whether a region or country beside it bears it out. */
  isConfirmed: boolean;
  score: number;
}

/**
 * A city scores the number of digits in its population, so 3 to 7; the rest is set against that. A neighbour that
 * contains a place is worth more than any reading of that neighbour alone.
 */
const SCORE = {
  container: 8,
  /** "Richmond, CA" is more often California than Canada, and "MD" Maryland than Moldova. */
  stateCode: 1,
  /** "Austin, TX" is the usual order. */
  following: 0.1,
  /** City, region and country together are seldom chance. */
  fullAddress: 2,
  country: 6.5,
  federalRegion: 6.4,
  region: 4.6,
  county: 5.7,
  code: 2,
  countryCode: 0.5,
  foreignCountryName: 6,
  busyMarket: 0.5,
  /** Newcastle and Cambridge are better known than their larger namesakes. */
  british: 0.3,
  countryInView: 1,
  otherName: -1,
  district: -1,
};
const MOST_MENTIONS_A_PLACE = 4;
const SMALLEST_LONE_TOWN = 3000;
const SMALLEST_NAMESAKE = 20_000;

export function fame({ population, country, naming, isDistrict }: CityEntry): number {
  const market = (BUSY_MARKETS.has(country) ? SCORE.busyMarket : 0) + (country === 'GB' ? SCORE.british : 0);
  return (
    Math.log10(population) + market + (naming === 'other' ? SCORE.otherName : 0) + (isDistrict ? SCORE.district : 0)
  );
}

/** A region that is named after its city means the city: Bremen, São Paulo, Utrecht. Quebec City is no such namesake. */
function hasNamesake(region: RegionEntry, { entries }: Mention): boolean {
  return entries.some(
    (city) =>
      city.kind === 'city' && city.naming === 'main' && contains(region, city) && city.population >= SMALLEST_NAMESAKE,
  );
}

/** GeoNames lists "Île-de-France" among the names of Paris. */
function isNameOfItsRegion(city: CityEntry, { entries }: Mention): boolean {
  return (
    city.naming === 'other' &&
    entries.some(
      (region) =>
        region.kind === 'region' && region.naming === 'main' && FEDERAL.has(region.country) && contains(region, city),
    )
  );
}

function worth(entry: Entry, mention: Mention): number {
  if (entry.kind === 'city') return isNameOfItsRegion(entry, mention) ? SCORE.code : fame(entry);
  if (entry.naming === 'code' && !PLAIN_CODES.has(mention.key)) {
    return SCORE.code + (entry.country === 'US' ? SCORE.stateCode : entry.kind === 'country' ? SCORE.countryCode : 0);
  }
  if (entry.kind === 'country') return entry.naming === 'other' ? SCORE.foreignCountryName : SCORE.country;
  if (hasNamesake(entry, mention)) return SCORE.code;
  if (entry.naming === 'part') return entry.country === 'GB' ? SCORE.county : SCORE.code;
  return FEDERAL.has(entry.country) ? SCORE.federalRegion : SCORE.region;
}

function canStandAlone(entry: Entry, mention: Mention, inView: Set<string>): boolean {
  if (mention.isVague) return false;
  if (entry.kind === 'city')
    return entry.population >= (mention.isLoose ? MAJOR_CITY * (entry.naming === 'other' ? 2 : 1) : SMALLEST_LONE_TOWN);
  if (STATE_OR_COUNTRY.has(mention.key)) return inView.has(entry.country);
  if (entry.naming !== 'code') return !mention.isLoose || entry.kind === 'country' || FEDERAL.has(entry.country);
  return (
    PLAIN_CODES.has(mention.key) ||
    (!mention.isLoose && (entry.kind === 'country' || WRITES_REGION_CODES.has(entry.country)))
  );
}

/** Reads the mention at `anchor` as `entry`; null unless each of the other mentions contains it. */
function readAround(entry: Entry, anchor: number, mentions: Mention[], inView: Set<string>): Reading | null {
  const mention = mentions[anchor];
  if (!mention) return null;
  let score = worth(entry, mention) + (inView.has(entry.country) ? SCORE.countryInView * mentions.length : 0);
  let region = entry.kind === 'region' ? entry : null;
  for (const [at, { entries }] of mentions.entries()) {
    if (at === anchor) continue;
    const container = entries.find((outer) => contains(outer, entry));
    // In "Shibuya, Tokyo" the second name is the city, though a region has it too.
    if (!container || entries.some((city) => isPartOf(entry, city))) return null;
    const isStateCode = container.kind === 'region' && container.naming === 'code' && container.country === 'US';
    score += SCORE.container + (isStateCode ? SCORE.stateCode : 0) + (at > anchor ? SCORE.following : 0);
    if (container.kind === 'region') region = container;
  }
  if (mentions.length > 2) score += SCORE.fullAddress;
  const isConfirmed = mentions.length > 1;
  const holds = isConfirmed
    ? !mention.isVague || isVagueButMeant(entry, region)
    : canStandAlone(entry, mention, inView);
  return holds ? { entry, region, isConfirmed, score } : null;
}

/** "Mobile, AL" is a city and "OR, US" a state, but "Central, Hong Kong" is neither. */
function isVagueButMeant(entry: Entry, region: RegionEntry | null): boolean {
  return entry.country === 'US' && region !== null;
}

function bestReading(mentions: Mention[], inView: Set<string>): Reading | null {
  let best: Reading | null = null;
  for (const [anchor, { entries }] of mentions.entries()) {
    for (const entry of entries) {
      const reading = readAround(entry, anchor, mentions, inView);
      if (reading && reading.score > (best?.score ?? 0)) best = reading;
    }
  }
  return best;
}

/** Divides the mentions into places so that the scores add up to the most. `inView` has countries known to be meant. */
export function readMentions(mentions: Mention[], inView: Set<string>): Reading[] {
  const none = { readings: [] as Reading[], total: 0 };
  const bestUpTo = [none];
  for (let end = 1; end <= mentions.length; end++) {
    let best = bestUpTo[end - 1] ?? none;
    for (let start = Math.max(0, end - MOST_MENTIONS_A_PLACE); start < end; start++) {
      const reading = bestReading(mentions.slice(start, end), inView);
      const { readings, total } = bestUpTo[start] ?? none;
      if (reading && total + reading.score > best.total)
        best = { readings: [...readings, reading], total: total + reading.score };
    }
    bestUpTo.push(best);
  }
  return bestUpTo.at(-1)?.readings ?? [];
}
