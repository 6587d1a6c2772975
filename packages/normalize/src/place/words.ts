/** Words in a location that name no city or country, although somewhere a town or a code is spelt the same. */
export const VAGUE_WORDS = `and, or, in, at, of, the, to, near, within, only, based, from, with, for, all, any, other, others, more, no, not,
  und, oder, bei, et, ou, à, en, y, o, e, em, di, da, de, del, le, i, na, n a, tbd, tba, new, open, optional, possible, preferred,
  location, locations, multiple, various, several, flexible, office, offices, hq, headquarters, head office, main, campus, site,
  plant, store, branch, field, home, mobile, corporate, enterprise, center, centre, city, town, downtown, uptown, midtown, cbd,
  area, region, regional, metro, metropolitan, greater, district, province, state, states, national, nationwide, international,
  global, globe, world, worldwide, earth, country, north, south, east, west, central, northern, southern, eastern, western,
  northeast, northwest, southeast, southwest, midwest, mid, atlantic, pacific, mountain, coast, east coast, west coast, bay,
  new england, midlands, capital, airport, university, college, hospital, park, plaza, tower, sector, phase, block, floor,
  building, suite, unit, union, industry, commerce, work, job, jobs, time, full time, part time, contract, permanent, travel,
  sales, retail, marketing, engineering, management, manage, best, camino, standort, standorte, raum, großraum, stadt, zona, centro,
  europe, europa, european union, eu, eea, emea, apac, apj, anz, latam, amer, amers, mena, dach, cee, nordics, benelux, baltics,
  scandinavia, america, americas, north america, south america, central america, latin america, américa latina, latinoamérica,
  asia, asia pacific, africa, middle east, oceania, caribbean, utc, gmt, cet, cest, est, edt, cst, mst, pst, pdt, ist`;

/** After these, a name is that of a street, a county or a time zone: "Washington Street", "Orange County". */
export const NOT_A_CITY_BEFORE = `street, st, road, rd, avenue, ave, boulevard, blvd, drive, dr, lane, ln, way, parkway, pkwy, highway, hwy,
  square, court, house, straße, str, allee, platz, weg, county, parish, time, timezone, timezones, hours, 区, 區, 구`;

/** A part of an address that begins with one of these is a street: "Via Roma 3", "rue de Lyon". */
export const STREET_BEGINNINGS =
  'rue, avenue, boulevard, via, viale, corso, piazza, calle, carrer, avenida, av, paseo, rua, ul, ulica, jalan, jl';

/** Codes that are understood in any letter case and among any words. */
export const PLAIN_CODES = new Set('us usa uk uae ksa nyc sf cdmx nsw qld nrw'.split(' '));

/** Where the city and the country are one. */
export const CITY_STATES: Record<string, string> = {
  SG: 'Singapore',
  HK: 'Hong Kong',
  MO: 'Macau',
  MC: 'Monaco',
  GI: 'Gibraltar',
};

/** Countries whose regions are often named with nothing else. */
export const FEDERAL = new Set('US CA AU GB DE FR IN BR'.split(' '));

/** Countries with most of the advertised jobs. Their cities are better known than their size alone would make them. */
export const BUSY_MARKETS = new Set('US CA GB IE AU NZ DE FR ES IT PT NL BE LU CH AT SE DK NO FI PL'.split(' '));

/** Countries where "Town, ST" is the usual form, and a region's code is understood alone. */
export const WRITES_REGION_CODES = new Set(['US', 'CA', 'AU']);

/** Each is as likely an American state as a country, so alone it is neither. */
export const STATE_OR_COUNTRY = new Set('ca de in il co ar id georgia'.split(' '));

/** Ordinary words with which the name of a town may end. */
export const TOWN_ENDINGS = new Set('square park center city bay'.split(' '));
