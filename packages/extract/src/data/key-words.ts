/** What the words in data keys mean. Keys are mostly English whatever the site's language; the rest are the usual others. */
export const KEY_WORDS = {
  job: `job jobs vacancy vacancies vacature vacatures vacante vacantes vaga vagas posting postings opening openings
    requisition requisitions req position positions role roles opportunity opportunities career careers recruit
    recruitment recruiting hiring stelle stellen stellenangebot stellenangebote stellenanzeige stellenanzeigen emploi
    emplois poste postes empleo empleos puesto cargo lavoro posizione praca stanowisko stilling stillinger jobb tjanst
    vakansiya lowongan ilan pozice allas zhiwei kyujin internship internships 職種 职位 岗位 求人 вакансия`,
  offer:
    'offer offers offre offres oferta ofertas offerta offerte ad ads advert adverts listing listings annonce anzeige',
  title: `title titles titel titre titulo titolo tytul otsikko rubrik headline heading bezeichnung intitule designation
    profession functietitel baslik`,
  name: 'name names nom nombre nome naam namn navn nazwa nazev nm',
  text: 'text txt label labels caption descriptor plain string str',
  filler: `data node nodes edges source attributes attrs fields properties props item items document doc record entry
    result results hits hit content acf details detail info value values rendered display displayed formatted localized
    localised translations full long primary main default public external canonical absolute hosted page view web en de
    fr es nl it pt list all of the is at on utc iso raw matched object model card sys current search response pretty`,
  company: `company companies employer organization organisation org brand advertiser firm firma unternehmen arbeitgeber
    entreprise societe empresa azienda bedrijf werkgever pracodawca corp subcompany business comp`,
  place: `location locations loc place places office offices address addresses area workarea ort orte standort standorte
    arbeitsort einsatzort lieu lieux localisation ubicacion localizacao local luogo sede locatie standplaats
    lokalizacja sted sijainti lokasi 勤務地 工作地点`,
  city: 'city cities locality town municipality stadt ville commune ciudad cidade citta plaats stad miasto kommun',
  region: 'region state province prefecture county bundesland provincia estado canton uf',
  country: 'country countries land pays pais paese kraj',
  department: `department departments dept team teams division abteilung bereich fachbereich departement departamento
    afdeling dzial avdelning`,
  category: 'category categories function functions family discipline kategorie categorie categoria',
  employment: `employment contract commitment schedule worktype hours anstellungsart arbeitszeit vertragsart beschaftigung
    contrat contrato contratto dienstverband jornada`,
  type: 'type types kind tipo typ mode option status arrangement',
  work: 'work working',
  workplace: 'workplace remote hybrid telecommute teletravail homeoffice modalidad',
  pay: `salary salaries pay compensation wage wages remuneration gehalt lohn vergutung salaire salario sueldo stipendio
    salaris wynagrodzenie 給与 薪资`,
  range: 'range base amount summary',
  min: 'min minimum from low lower',
  max: 'max maximum to high upper',
  currency: 'currency',
  period: 'period interval frequency unit per',
  posted: `posted published publish publication pub released release issue issued listed live
    opened activated post start datum veroffentlicht veroffentlichung publicacion publicatie`,
  first: 'first',
  created: 'created creation create added',
  date: 'date time timestamp ts dt datetime fecha since ago',
  expires: `expires expiry expiration expire expired deadline closing close closes end through valid until due
    bewerbungsfrist frist`,
  url: 'url urls uri link links href permalink path enlace lien',
  apply: 'apply application applications bewerbung candidature',
  id: 'id ids uid uuid guid identifier key pk',
  code: 'code shortcode ref reference number no nr num refnr hash token',
  slug: 'slug alias handle friendly',
  description:
    'description descriptions desc body html beschreibung descripcion descricao descrizione omschrijving opis',
  excerpt: 'teaser snippet excerpt brief short intro abstract',
  language: 'language lang locale',
  terms: `seniority experience qualifications qualification responsibilities requirements skills education degree
    benefits recruiter applicants shift visa`,
  total: 'total totals found nb gesamt',
  count: 'count cnt size length anzahl',
  next: 'next',
  aside: `similar related recommended recommendations suggested suggestions other others more recent recently viewed
    saved popular trending nearby featured promoted sponsored`,
  chrome: `facet facets filter filters aggregations aggs buckets menu menus nav navigation breadcrumb breadcrumbs footer
    header options tabs tags routes cookies consent questions faq faqs alerts searches keywords steps slides
    analytics tracking impressions ecommerce layer lookups taxonomy occupations messages`,
  foreign: `product products sku price prices gtin stock cart variants article articles posts blog news author authors
    byline reading comments event events venue ticket tickets speakers organizer attendees recipe episode course
    courses tuition testimonial testimonials quote quotes bio biography people person employees members staff reviews
    stories story bedrooms video videos duration surname firstname lastname avatar portrait linkedin`,
  ignored: `image images img logo icon photo picture thumbnail banner seo meta og share sharing social email phone mail
    contact manager user updated modified last internal parent legacy class color postal zip street latitude
    longitude lat lng timezone typename sort api`,
} as const;

export type Concept = keyof typeof KEY_WORDS;
