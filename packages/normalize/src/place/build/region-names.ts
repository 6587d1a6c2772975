/**
 * More names for GeoNames' regions, in the form of `city-names.ts`. The codes of American states and Swiss cantons
 * are in the data already.
 */
export const REGION_NAMES: Record<string, string> = {
  AT: `Vienna = Wien, Tyrol = Tirol, Styria = Steiermark, Upper Austria = Oberösterreich, Lower Austria = Niederösterreich,
    Carinthia = Kärnten`,
  AU: `New South Wales = NSW, Victoria = VIC, Queensland = QLD, Western Australia = WA, South Australia = SA, Tasmania = TAS,
    Northern Territory = NT, Australian Capital Territory = ACT`,
  BE: 'Flanders = Vlaanderen = Flemish Region, Wallonia = Wallonie',
  BR: `Acre = AC, Alagoas = AL, Amapá = AP, Amazonas = AM, Bahia = BA, Ceará = CE, Federal District = DF = Distrito Federal,
    Espírito Santo = ES, Goiás = GO, Maranhão = MA, Mato Grosso = MT, Mato Grosso do Sul = MS, Minas Gerais = MG, Pará = PA,
    Paraíba = PB, Paraná = PR, Pernambuco = PE, Piauí = PI, Rio de Janeiro = RJ, Rio Grande do Norte = RN,
    Rio Grande do Sul = RS, Rondônia = RO, Roraima = RR, Santa Catarina = SC, São Paulo = SP, Sergipe = SE, Tocantins = TO`,
  CA: `Alberta = AB, British Columbia = BC = Colombie-Britannique, Manitoba = MB, New Brunswick = NB, Nova Scotia = NS,
    Newfoundland and Labrador = NL = Newfoundland, Northwest Territories = NT, Nunavut = NU, Ontario = ON = ONT,
    Prince Edward Island = PE = PEI, Quebec = QC, Saskatchewan = SK, Yukon = YT`,
  DE: `Baden-Wurttemberg > Baden-Württemberg = BW, Bavaria = BY = Bayern, State of Berlin > Berlin = BE, Brandenburg = BB, Bremen = HB,
    Hamburg = HH, Hesse = HE = Hessen, Mecklenburg-Vorpommern = MV, Lower Saxony = NI = NDS = Niedersachsen,
    North Rhine-Westphalia = NW = NRW = Nordrhein-Westfalen, Rheinland-Pfalz > Rhineland-Palatinate = RP, Saarland = SL,
    Saxony = SN = Sachsen, Saxony-Anhalt = ST = Sachsen-Anhalt, Schleswig-Holstein = SH, Thuringia = TH = Thüringen`,
  ES: `Catalonia = Cataluña = Catalunya, Andalusia = Andalucía, Basque Country = País Vasco = Euskadi, Navarre = Navarra,
    Madrid = Comunidad de Madrid = Community of Madrid, Valencia = Comunidad Valenciana = Valencian Community,
    Canary Islands = Canarias, Balearic Islands = Baleares = Mallorca, Castille and León = Castilla y León,
    Castille-La Mancha = Castilla-La Mancha`,
  FR: 'Île-de-France = IDF, New Aquitaine > Nouvelle-Aquitaine, Brittany = Bretagne, Normandy = Normandie, Provence-Alpes-Côte d’Azur = PACA',
  IN: `Andhra Pradesh = AP, Assam = AS, Bihar = BR, Chandigarh = CH, Chhattisgarh = CG, Delhi = DL, Goa = GA, Gujarat = GJ,
    Haryana = HR, Himachal Pradesh = HP, Jharkhand = JH, Karnataka = KA, Kerala = KL, Madhya Pradesh = MP, Maharashtra = MH,
    Odisha = OD = Orissa, Punjab = PB, Rajasthan = RJ, Tamil Nadu = TN = Tamilnadu, Telangana = TS = TG, Uttar Pradesh = UP,
    Uttarakhand = UT, West Bengal = WB`,
  IT: 'Lombardy = Lombardia, Piedmont = Piemonte, Tuscany = Toscana, Sicily = Sicilia, Sardinia = Sardegna, Apulia = Puglia, The Marches > Marche',
  MX: 'Jalisco = JAL, Nuevo León = NL = NLE, Mexico City = CMX = DF, Baja California = BC, Querétaro = QRO, México > State of Mexico = Estado de México',
  NL: `North Holland = NH = Noord-Holland, South Holland = ZH = Zuid-Holland, North Brabant = NB = Noord-Brabant, Utrecht = UT,
    Gelderland = GE`,
  PH: 'National Capital Region = Metro Manila = NCR',
  PL: `Mazovia = Mazowieckie = Masovian, Lesser Poland = Małopolskie, Lower Silesia = Dolnośląskie, Silesia = Śląskie,
    Pomerania = Pomorskie, Greater Poland = Wielkopolskie, Łódź Voivodeship = Łódzkie`,
  US: `California = Calif = Bay Area = Silicon Valley = SoCal = NorCal,
    Washington = Washington State, New York = New York State = Upstate New York = Long Island, Massachusetts = Mass`,
};

/** Counties are named as often as regions, and some share a name with a city abroad. */
export const ENGLISH_COUNTIES = `Bedfordshire, Berkshire, Buckinghamshire, Cambridgeshire, Cheshire, Cornwall, County Durham, Cumbria,
  Derbyshire, Devon, Dorset, East Midlands, East Sussex, Essex, Gloucestershire, Hampshire, Herefordshire, Hertfordshire, Kent,
  Lancashire, Leicestershire, Lincolnshire, Merseyside, Middlesex, Norfolk, Northamptonshire, Northumberland, Nottinghamshire,
  Oxfordshire, Shropshire, Somerset, Staffordshire, Suffolk, Surrey, Sussex, Tyne and Wear, Warwickshire, West Midlands,
  West Sussex, Wiltshire, Worcestershire, Yorkshire, North Yorkshire, South Yorkshire, West Yorkshire`;

/** Names of countries that Intl does not give. */
export const COUNTRY_NAMES: Record<string, string> = {
  AE: 'UAE, Emirates',
  CD: 'DRC, Democratic Republic of the Congo, DR Congo',
  CI: 'Ivory Coast',
  CN: "PRC, Mainland China, People's Republic of China",
  CZ: 'Czech Republic, Česká republika',
  DE: 'GER, deutschlandweit, bundesweit',
  GB: 'UK, Great Britain, Britain, United Kingdom of Great Britain and Northern Ireland',
  HK: 'Hong Kong, Hongkong, Hong Kong SAR, 香港',
  IE: 'Republic of Ireland, ROI, Éire',
  IN: 'Pan India',
  KR: 'Korea, Republic of Korea, 한국',
  MM: 'Myanmar, Burma',
  MO: 'Macau, Macao',
  NL: 'The Netherlands, Holland',
  PS: 'Palestine',
  RU: 'Russian Federation',
  SA: 'KSA, Kingdom of Saudi Arabia',
  TR: 'Turkey',
  US: 'United States of America, Estados Unidos de América, EEUU, EE UU, EUA, CONUS',
  VN: 'Viet Nam',
};

export const COUNTRY_NAME_LOCALES =
  'en de fr es pt it nl pl sv da nb fi cs sk hu ro tr ru uk bg el hr sr et lv lt id vi th ja zh zh-Hant ko ar he hi'.split(
    ' ',
  );
