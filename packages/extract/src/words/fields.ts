import { vocabulary } from './vocabulary.ts';

/** What sites call each field, in labels, column heads, class names and the names of icons. */
export const FIELD_NAMES = {
  location: vocabulary(`
    location*, *location, loc, locality, city, cities, town, place, region, country, office, offices, address, where, geo
    campus, duty station, based in, map, marker, pin, ort, *standort*, arbeitsort, einsatzort*, dienstort, stadt, lieu
    lieux, ville, localisation, ubicación, localidad, ciudad, lugar, provincia, población, local, localização, cidade
    sede, luogo, località, città, locatie, plaats, standplaats, plats, sted, arbeidssted, arbejdssted, sijainti
    paikkakunta, lokalizacja, miejsce pracy, miasto, lokalita, místo, helyszín, konum, şehir, lokasi, địa điểm, город
    місто, регион, местоположение, 勤務地, 地点, 地點, 城市, 地区, 근무지, 지역, الموقع, المدينة, מיקום, สถานที่
  `),
  company: vocabulary(`
    company*, employer*, organization, organisation, org, hiring organization, advertiser, corp, unternehmen, firma
    arbeitgeber, entreprise, société, employeur, empresa, compañía, azienda, bedrijf, werkgever, företag, arbetsgivare
    arbeidsgiver, virksomhed, yritys, työnantaja, pracodawca, společnost, şirket, perusahaan, công ty, компания, компанія
    работодатель, 会社名, 企業名, 公司, 회사, الشركة
  `),
  department: vocabulary(`
    department*, dept, team, division, category, function, job family, business unit, business area, faculty, discipline
    abteilung, *bereich, fakultät, einrichtung, kategorie, département, métier, domaine, departamento, categoría
    dipartimento, afdeling, vakgebied, avdelning, avdeling, dział, oddělení, отдел, 部署, 部門, 部门
  `),
  employmentType: vocabulary(`
    employment*, job type, jobtype, work type, worktype, position type, type, contract*, commitment, schedule, hours
    anstellung*, arbeitszeit, beschäftigungsart, vertrag*, stellenumfang, contrat, contrato, jornada, contratto
    dienstverband, anställningsform, занятость, 雇用形態, 工作性质
  `),
  workplace: vocabulary('workplace*, location type, work mode, work model, work arrangement, arbeitsmodell, modalidad'),
  salary: vocabulary(`
    salary, salaries, pay, compensation, wage, wages, remuneration, gehalt, vergütung, salaire, salario, sueldo
    retribuzione, salaris, lön, lønn, palkka, wynagrodzenie, plat, mzda, gaji, lương, зарплата, 給与, 年収, 薪资, 薪資, 급여
  `),
  postedAt: vocabulary(`
    date, posted, published, publish*, listed, listdate, created, added, ago, *datum, veröffentlich*, online seit, publié*
    publication, fecha, publicad*, pubblica*, geplaatst, publicerad, opublikowano, дата, 掲載日, 更新日, 发布, 등록일
  `),
  expiresAt: vocabulary(`
    deadline, closing, closes, close date, closing date, end date, expir*, apply by, apply before, valid through, until
    *frist, bewerbungsschluss, date limite, clôture, fecha límite, cierre, scadenza, sluitingsdatum, sista, 締切, 截止, 마감
  `),
};

export type FieldName = keyof typeof FIELD_NAMES;

/** Names of values that resemble a field's and are none. */
export const OTHER_NAMES = vocabulary(`
  start, starts, start date, starting date, beginn, *beginn, besetzung*, eintritt*, início, début, description, summary, snippet
  teaser, excerpt, rating, reviews, experience, level, grade, reference, ref, req, requisition, id, number, kennziffer
`);

export const ID_NAMES = vocabulary(`
  id, job id, job number, job no, job code, job ref, job reference, ref, ref no, reference, reference number, req id
  requisition, requisition id, requisition number, posting number, vacancy id, vacancy number, kennziffer, referenznummer
  référence, referencia
`);

export const TITLE_NAMES = vocabulary(`
  title, *title, titel, *titel, titre, titulo, titolo, heading, headline, name, position, role, vacancy, job, post, stelle
  *bezeichnung, poste, intitulé, puesto, cargo, functie, tjänst, stilling, stanowisko, должность, 職種, 职位
`);

export const EMPLOYMENT_TYPES = vocabulary(`
  full time, fulltime, part time, parttime, permanent, temporary, contract, contractor, fixed term, freelance, casual
  seasonal, internship, intern, apprenticeship, per diem, vollzeit, teilzeit, befristet, unbefristet, festanstellung
  praktikum, minijob, cdi, cdd, stage, alternance, intérim, temps plein, temps partiel, tiempo completo, jornada completa
  media jornada, tiempo parcial, indefinido, tempo integral, efetivo, tempo pieno, tempo indeterminato, tempo determinato
  voltijd, deeltijd, heltid, deltid, tillsvidare, kokoaikainen, pełny etat, plný úvazek, tam zamanlı, penuh waktu
  полная занятость, повна зайнятість, 正社員, 契約社員, アルバイト, 業務委託, 全职, 兼职, 全職, 정규직, 계약직, دوام كامل
`);

export const WORKPLACES = vocabulary(`
  remote, fully remote, hybrid, on site, onsite, in office, in person, work from home, home office, homeoffice, vor ort
  télétravail, hybride, remoto, híbrido, presencial, ibrido, zdalna, удаленно, віддалено, リモート, 远程
`);

export const ANYWHERE = vocabulary(`
  remote, anywhere, worldwide, global, nationwide, multiple locations, various locations, locations, emea, apac, latam
  europe, americas, bundesweit, deutschlandweit, remoto, work from home, home based, homeoffice, home office
`);

export const LEGAL_FORMS = vocabulary(`
  inc, llc, llp, ltd, limited, plc, corp, corporation, group, gmbh, ag, kg, mbh, sas, sarl, srl, s r l, s p a, s a, s l
  ltda, bv, b v, ab, aps, a s, oy, oyj, uab, s r o, z o o, kft, pty, pvt, pte, pt, sdn bhd, ооо, тов, 株式会社, 有限公司, 주식회사
`);

export const MONTHS = vocabulary(`
  jan, january, feb, february, mar, march, apr, april, may, jun, june, jul, july, aug, august, sep, sept, september, oct
  october, nov, november, dec, december, januar, februar, märz, mai, juni, juli, okt, oktober, dez, dezember, janv*
  févr*, mars, avr, avril, juin, juil*, août, septembre, octobre, novembre, décembre, enero, febrero, marzo, abril, mayo
  junio, julio, agosto, septiembre, octubre, noviembre, diciembre, janeiro, fevereiro, março, maio, junho, julho
  setembro, outubro, novembro, dezembro, gennaio, febbraio, aprile, maggio, giugno, luglio, settembre, ottobre, dicembre
  januari, februari, maart, mei, maj, augustus, augusti, янв*, фев*, мар, марта, апр*, мая, июн*, июл*, авг*, сен*, окт*
  ноя*, дек*
`);

export const RELATIVE_DAYS = vocabulary(`
  ago, today, yesterday, just now, just posted, heute, gestern, tagen, stunden, wochen, monaten, il y a, aujourd hui, hier
  hace, hoy, ayer, há, hoje, ontem, giorni fa, ore fa, oggi, ieri, geleden, vandaag, gisteren, sedan, siden, idag, sitten
  temu, dzisiaj, wczoraj, před, dnes, včera, önce, yang lalu, назад, тому, сегодня, вчера, сьогодні, вчора, 日前, 時間前, 天前
  小时前, 일 전, منذ
`);

/** The picture that stands for a place's label. */
export const PLACE_PIN = '📍';
