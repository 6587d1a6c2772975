/**
 * Corrections to GeoNames, by country, with commas between cities. "Old > New" renames the largest city of that name,
 * and "Name = A = B" gives it more names. A name in capitals is an abbreviation.
 */
export const CITY_NAMES: Record<string, string> = {
  AE: 'Al Ain City > Al Ain, Ras Al Khaimah City > Ras Al Khaimah, Ajman City > Ajman',
  AR: 'Buenos Aires = CABA = Capital Federal = Ciudad Autónoma de Buenos Aires',
  BE: 'Gent > Ghent, Antwerpen > Antwerp, Brugge > Bruges',
  BR: 'Rio de Janeiro = Rio',
  CA: 'Québec > Quebec City = Ville de Québec, Montréal > Montreal, Toronto = GTA, Greater Sudbury > Sudbury',
  CH: 'Genève > Geneva, Zürich > Zurich, Luzern > Lucerne, Sankt Gallen > St. Gallen, Biel/Bienne > Biel = Bienne',
  CN: "Xi’an > Xi'an, Ürümqi > Urumqi",
  DE: 'Köln > Cologne, Nürnberg > Nuremberg, Frankfurt am Main > Frankfurt = Frankfurt a. M. = FFM, Hannover > Hanover, Halle (Saale) > Halle, Ludwigshafen am Rhein > Ludwigshafen, Freiburg = Freiburg im Breisgau',
  DK: 'Århus > Aarhus, Kongens Lyngby = Lyngby',
  EG: 'Al Manşūrah > Mansoura, Madīnat an Naşr > Nasr City',
  ES: 'Sevilla > Seville, Gasteiz / Vitoria > Vitoria-Gasteiz = Vitoria, Donostia / San Sebastián > San Sebastián = Donostia, Las Palmas de Gran Canaria = Las Palmas, Barcelona = BCN',
  GB: 'Newcastle upon Tyne = Newcastle, Kingston upon Hull > Hull, London = City of London = LDN',
  GR: 'Pátra > Patras, Thessaloníki > Thessaloniki, Irákleion > Heraklion',
  ID: 'Jakarta = Jakarta Selatan = Jakarta Barat = Jakarta Utara = Jakarta Timur = Jakarta Pusat = Jakarta Raya = DKI Jakarta',
  IL: 'Tel Aviv = Tel Aviv-Yafo = Tel Aviv-Jaffa = TLV, Petaẖ Tiqva > Petah Tikva, Rishon LeTsiyyon > Rishon LeZion, H̱olon > Holon, Yoqne‘am ‘Illit > Yokneam = Yokneam Illit, Herzliya = Herzeliya = Hertzliya',
  IN: 'Gurgaon > Gurugram, Cochin > Kochi, Mysore > Mysuru, Allahābād > Prayagraj, Bhubaneshwar > Bhubaneswar, Hāora > Howrah, Mangalore > Mangaluru, Bengaluru = BLR, Delhi = NCR, Visakhapatnam = Vizag',
  IT: "Padova > Padua, Reggio nell'Emilia > Reggio Emilia",
  MA: 'Fès > Fez, Marrakesh > Marrakech',
  MN: 'Ulan Bator > Ulaanbaatar',
  MX: 'Mexico City = CDMX = Ciudad de México = México DF, Santiago de Querétaro > Querétaro, León de los Aldama > León, Naucalpan de Juárez > Naucalpan, Acapulco de Juárez > Acapulco',
  MY: 'Kuala Lumpur = KL',
  NL: "Almere Stad > Almere, 's-Hertogenbosch = Den Bosch",
  PA: 'Panamá > Panama City = Ciudad de Panamá',
  PH: 'Makati City > Makati, Pasig City > Pasig, Mandaluyong City > Mandaluyong, Paranaque City > Parañaque, Taguig = BGC = Bonifacio Global City, Cebu City = Cebu',
  RU: 'Rostov-na-Donu > Rostov-on-Don, Nizhniy Novgorod > Nizhny Novgorod, Saint Petersburg = СПб',
  SE: 'Göteborg > Gothenburg',
  TR: 'İzmir > Izmir',
  UA: 'Zaporizhzhya > Zaporizhzhia, Vinnytsya > Vinnytsia, Mykolayiv > Mykolaiv',
  US: `New York City > New York = NYC = New York City, San Francisco = SF = SFO = San Fran, Los Angeles = LA, Washington = Washington DC,
    Philadelphia = Philly, Salt Lake City = SLC, Atlanta = ATL, Dallas = DFW, Oklahoma City = OKC, Portland = PDX, Tysons Corner > Tysons,
    Durham = Research Triangle Park = RTP`,
  VN: 'Ho Chi Minh City = Ho Chi Minh = HCMC = HCM = Saigon = TP HCM, Hanoi = Ha Noi, Cần Thơ > Can Tho',
};

/** Where small towns are listed too, because jobs there are often advertised by the town's name. */
export const CLOSELY_LISTED = new Set('US CA GB IE AU NZ DE AT CH NL BE LU DK SE NO IL FR IT ES'.split(' '));

/** The scripts in which a large city's other names are kept. Smaller cities keep those in their own country's script. */
export const SCRIPTS: [RegExp, string][] = [
  [/^[\p{sc=Cyrillic}\P{L}]+$/u, 'RU UA BY BG RS KZ MK KG'],
  [/^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]{2,}$/u, 'CN JP TW HK MO'],
  [/^[\p{sc=Hangul} ]{2,}$/u, 'KR'],
  [/^[\p{sc=Arabic}\P{L}]+$/u, 'SA AE EG JO QA KW OM BH MA DZ TN IQ LB'],
  [/^[\p{sc=Hebrew}\P{L}]+$/u, 'IL'],
  [/^[\p{sc=Greek}\P{L}]+$/u, 'GR CY'],
  [/^\p{sc=Thai}+$/u, 'TH'],
];
