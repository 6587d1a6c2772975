import { vocabulary } from '../words/vocabulary.ts';

/** What a link to the whole list says. */
export const WHOLE_LIST = vocabulary(`
  all jobs, all open*, all roles, all positions, all vacancies, all opportunities, all our jobs, all our open*, more jobs
  more open*, more roles, more positions, search jobs, job search, browse jobs, alle stellen*, alle jobs, alle offenen
  weitere stellen*, stellensuche, jobsuche, toutes les offres, toutes nos offres, tous les postes, tous nos postes
  todas las ofertas, todas las vacantes, todos los empleos, todas as vagas, tutte le posizioni, tutte le offerte
  alle vacatures, alla lediga, alla jobb, alle ledige, alle stillinger, kaikki avoimet, wszystkie oferty, všechny pozice
  все вакансии, всі вакансії, 求人一覧, 募集一覧, 全部职位, 所有职位, 전체 공고
`);

/** Names for a list of openings. */
export const LIST = vocabulary(`
  jobs, job board, job list*, job offers, job opportunities, joblist*, jobsearch, vacancies, openings, positions, open roles
  current opportunities, career opportunities, employment opportunities, view roles, see roles, offene stellen, stellen
  stellenangebote, stellenmarkt, stellenanzeigen, stellenausschreibungen, jobbörse, jobportal, jobangebote, emplois
  offres d emploi, offres emploi, postes ouverts, postes à pourvoir, vacantes, empleos, ofertas de empleo, ofertas de trabajo
  bolsa de trabajo, vagas, posizioni aperte, offerte di lavoro, vacatures, lediga jobb, lediga tjänster, ledige stillinger
  ledige job, avoimet työpaikat, oferty pracy, volná místa, volné pozice, állások, állásajánlatok, locuri de munca
  iş ilanları, açık pozisyonlar, lowongan, việc làm, вакансии, вакансії, θέσεις εργασίας, 求人, 募集要項, 募集職種, 职位, 職缺
  채용공고, وظائف, משרות, ตำแหน่งงาน
`);

/** Names for the part of a site that is about working there. */
export const CAREERS = vocabulary(`
  career, careers, job, hiring, employment, recruit, recruitment, join us, join our team, join the team, work with us, work for us
  work at, working at, work here, karriere, arbeiten bei, carrière, carrières, emploi, recrutement, rejoignez nous
  nous rejoindre, empleo, trabaja con nosotros, trabaja en, únete, carreras, carreira, carreiras, trabalhe conosco
  recrutamento, lavora con noi, carriere, werken bij, werkenbij, karriär, jobb, jobba hos oss, ura, rekry*, työpaikat
  kariera, praca, karrier, cariere, kariyer, karir, tuyển dụng, карьера, кар єра, καριέρα, 採用, 招聘, 加入我们, 徵才, 채용
  דרושים, קריירה, توظيف, ร่วมงานกับเรา, สมัครงาน, saiyo, zhaopin
`);

/** Pages that speak of careers and hold no list. */
export const BESIDE_THE_LIST = vocabulary(`
  blog*, news, press, article*, story, stories, event, events, podcast*, webinar*, product, products, faq*, benefits, advice
  tips, privacy, terms, cookie*, login, log in, sign in, signin, register, alert, alerts, saved, post a job, fraud, scam*
  talent community, talent network, datenschutz
`);

export const NO_LIST_HOSTS =
  /(?:^|\.)(?:facebook|instagram|twitter|x|youtube|youtube-nocookie|vimeo|tiktok|google|googletagmanager|kununu|medium|github|comparably)\.[a-z.]{2,6}$/;
export const NO_LIST_FILES = /\.(?:pdf|docx?|xlsx?|zip|gz|jpe?g|png|gif|svg|webp|mp4)$/i;
