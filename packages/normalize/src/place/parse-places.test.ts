import { describe, expect, test } from 'vitest';
import { findWorkplace } from '../terms/workplace.ts';
import { casesOf } from '../text/test-table.ts';
import { kilometresBetween } from './distance.ts';
import { coordinatesOf, findCountry } from './find-place.ts';
import { findCity, parsePlaces } from './parse-places.ts';
import { placesFromParts } from './place-from-parts.ts';

const brief = (places) =>
  places.map(({ city, country }) => [city, country].filter(Boolean).join(' ')).join(', ') || 'none';

const KINDS = {
  'namesakes told apart by their neighbours': `
    Portland => Portland US
    Portland, ME => Portland US
    London, ON => London CA
    London, KY => London US
    Vancouver, Washington => Vancouver US
    Vancouver, CA => Vancouver CA
    Ontario, CA => Ontario US
    Ontario, Canada => CA
    Richmond, CA => Richmond US
    Athens, Georgia => Athens US
    Batumi, Georgia => Batumi GE
    Perth, WA => Perth AU
    Perth, Scotland => Perth GB
    Moscow, ID => Moscow US
    Jakarta, ID => Jakarta ID
    Pune, MH, IN => Pune IN
    Peru, IN => Peru US
    Medellín, CO => Medellín CO
    Valencia => Valencia ES
    Cambridge => Cambridge GB
    Santa Clara => Santa Clara US
    Hyderabad, Pakistan => Hyderabad PK
    Guildford, Surrey => Guildford GB
    Maidstone, Kent => Maidstone GB
    Mobile, AL => Mobile US
    Bend, OR => Bend US
    Lebanon, NH => Lebanon US
    Kansas City, MO => Kansas City US
    USA-Florida-Naples => Naples US
    Newcastle => Newcastle upon Tyne GB
    Newcastle, NSW => Newcastle AU`,
  'native, old and short names': `
    München => Munich DE
    Muenchen, Bayern => Munich DE
    Frankfurt am Main, Hessen => Frankfurt DE
    Nürnberg => Nuremberg DE
    Wien, Österreich => Vienna AT
    Genf => Geneva CH
    Den Haag => The Hague NL
    Bruxelles => Brussels BE
    København => Copenhagen DK
    Göteborg, Sverige => Gothenburg SE
    Warszawa, mazowieckie => Warsaw PL
    Krakow => Kraków PL
    Praha 4 => Prague CZ
    Lisboa => Lisbon PT
    București => Bucharest RO
    Москва => Moscow RU
    Київ, Україна => Kyiv UA
    Kiev => Kyiv UA
    Αθήνα => Athens GR
    תל אביב => Tel Aviv IL
    Tel Aviv-Yafo, Tel Aviv District, Israel => Tel Aviv IL
    الرياض => Riyadh SA
    Bangalore, Karnataka => Bengaluru IN
    Gurgaon => Gurugram IN
    New Delhi => New Delhi IN
    Bombay => Mumbai IN
    上海市浦东新区 => Shanghai CN
    北京-朝阳区 => Beijing CN
    大阪府大阪市 => Osaka JP
    東京都渋谷区 => Tokyo JP
    서울특별시 강남구 => Seoul KR
    กรุงเทพมหานคร => Bangkok TH
    Thành phố Hồ Chí Minh => Ho Chi Minh City VN
    Ciudad de México, CDMX => Mexico City MX
    NYC => New York US
    SF Bay Area => San Francisco US
    LA => Los Angeles US
    Saint Louis, Missouri => St. Louis US
    Ft. Lauderdale, FL => Fort Lauderdale US
    Winston Salem, NC => Winston-Salem US
    Washington DC => Washington US
    Montréal, QC => Montreal CA
    Québec, QC => Quebec City CA`,
  'addresses and site codes': `
    US-TX-Austin => Austin US
    CAN-ON-Ottawa => Ottawa CA
    DEU - Stuttgart => Stuttgart DE
    GB-London => London GB
    IND.Chennai => Chennai IN
    TX-Houston => Houston US
    USA_NC_Raleigh => Raleigh US
    12 Washington Street, Boston, MA 02108 => Boston US
    Via Roma 3, 10121 Torino (TO) => Turin IT
    Milano, MI => Milan IT
    1012 AB Amsterdam => Amsterdam NL
    Lyon 3e (69) => Lyon FR
    D-70173 Stuttgart => Stuttgart DE
    Curitiba/PR => Curitiba BR
    Leeds LS1 4AP => Leeds GB
    Los Angeles, CA 90066 (Mar Vista area) => Los Angeles US
    Pasig, Metro Manila => Pasig PH
    Dublin 2 => Dublin IE
    Greater Boston Area => Boston US
    London Office => London GB
    Headquarters - Tulsa => Tulsa US
    Shoreditch, London => London GB
    Whitefield, Bangalore => Bengaluru IN
    Berlin-Kreuzberg => Berlin DE
    Surry Hills, Sydney NSW => Sydney AU
    Orange County, California => US
    Shibuya, Tokyo, Japan => Tokyo JP
    9 Mill Rd, Quillhaven Square, MD 21000 => Quillhaven Square US
    Quillhaven, KS => Quillhaven US
    Quillhaven, Portugal => PT`,
  'several places': `
    Boston, New York => Boston US, New York US
    London, Paris, Berlin => London GB, Paris FR, Berlin DE
    Austin, TX, Tampa, FL => Austin US, Tampa US
    Amsterdam / Rotterdam => Amsterdam NL, Rotterdam NL
    New York or London => New York US, London GB
    Oslo & Bergen => Oslo NO, Bergen NO
    Palo Alto | Seattle => Palo Alto US, Seattle US
    Hamburg oder München => Hamburg DE, Munich DE
    Noida, Gurugram, Pune => Noida IN, Gurugram IN, Pune IN
    US/Canada => US, CA
    UK & Ireland => GB, IE
    Mexico, Colombia, Brazil => MX, CO, BR
    London, Singapore => London GB, Singapore SG
    Toronto, ON; London => Toronto CA, London GB
    New York, Toronto, Cambridge => New York US, Toronto CA, Cambridge GB
    Leeds, York and 2 more => Leeds GB, York GB`,
  'countries and regions alone': `
    Texas => US
    Arizona => US
    Remote - PA => US
    Remote - TX => US
    Remote, California => US
    Remote (U.S.) => US
    Remote in USA => US
    US-Remote => US
    Anywhere in Canada => CA
    Remote, Washington => US
    Remote (US, excluding Hawaii and Puerto Rico) => US
    Bavaria => DE
    Île-de-France => FR
    Scotland => GB
    Quebec, Canada => CA
    Polska => PL
    Korea, Republic of => KR
    Bosnia and Herzegovina => BA
    Trinidad & Tobago => TT
    New Mexico => US
    Northern Ireland => GB
    Hong Kong SAR => Hong Kong HK
    Luxembourg, Luxembourg => Luxembourg LU`,
  'texts that name no place for certain': `
    3 Locations => none
    Multiple Locations => none
    Various => none
    Anywhere => none
    North America => none
    Latin America => none
    Asia Pacific => none
    Remote - Europe => none
    Remote (CET +/- 2h) => none
    Remote (EST) => none
    Home Office => none
    Main Campus => none
    Field Based => none
    To be determined => none
    See job description => none
    N/A => none
    Georgia => none
    Remote - CA => none`,
};

describe.each(Object.entries(KINDS))('%s', (_, table) => {
  test.each(casesOf(table))('%s gives %s', (text, expected) => expect(brief(parsePlaces(text))).toBe(expected));
});

test('a region is given by its name, and only where the text has it', () => {
  expect(parsePlaces('Austin, TX; Dublin, Ireland')).toEqual([
    { city: 'Austin', region: 'Texas', country: 'US' },
    { city: 'Dublin', region: null, country: 'IE' },
  ]);
});

test.each([
  ['Lyon (télétravail partiel)', 'hybrid'],
  ['Lavoro parzialmente remoto', 'hybrid'],
  ['Teletrabajo híbrido en Madrid', 'hybrid'],
  ['Hybrid remote in Austin, TX', 'hybrid'],
  ['Hybrid (2 days remote)', 'hybrid'],
  ['Hybrid or Remote', 'remote'],
  ['Praca zdalna', 'remote'],
  ['フルリモート', 'remote'],
  ['Leeds (not remote)', 'onsite'],
  ['Leeds', null],
])('the workplace in %s is %s', (text, expected) => expect(findWorkplace(text)).toBe(expected));

test.each([
  [{ city: 'London', country: 'CA' }, ['London', null, 'CA']],
  [{ city: 'Köln', region: 'NRW', country: 'Deutschland' }, ['Cologne', 'North Rhine-Westphalia', 'DE']],
  [{ city: 'Quillhaven', region: 'OH', country: 'us' }, ['Quillhaven', 'Ohio', 'US']],
  [{ city: 'Remote', country: 'USA' }, [null, null, 'US']],
  [{ city: 'Spain', country: 'ES' }, [null, null, 'ES']],
  [{ city: 'Greater Boston Area', country: 'US' }, ['Boston', null, 'US']],
  [{ region: 'CA', country: 'US' }, [null, 'California', 'US']],
  [{ country: 'Georgia' }, [null, null, 'GE']],
])('the parts %o give %j', (parts, [city, region, country]) =>
  expect(placesFromParts(parts)).toEqual([{ city, region, country }]),
);

test('cities have coordinates, by which distances are measured', () => {
  const texan = findCity('Paris, TX');
  expect(texan).toMatchObject({ city: 'Paris', country: 'US' });
  expect(texan.longitude).toBeCloseTo(-95.56, 1);
  const [paris, london] = [findCity('paris'), coordinatesOf({ city: 'London', region: null, country: 'GB' })];
  expect(kilometresBetween(paris, london)).toBeCloseTo(344, -1);
  expect([findCity('France'), coordinatesOf({ city: null, region: null, country: 'FR' })]).toEqual([null, null]);
});

test('a country is found by any code or name', () => {
  expect(['de', 'DEU', 'Allemagne', 'ドイツ', 'uk', 'Wales', 'Atlantis'].map(findCountry)).toEqual([
    'DE',
    'DE',
    'DE',
    'DE',
    'GB',
    'GB',
    null,
  ]);
});
