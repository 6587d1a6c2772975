import { vocabulary } from '../words/vocabulary.ts';

/** The parts that a posting has, as its headings and opening words name them. Each list counts once. */
export const SECTIONS = [
  vocabulary(`
    responsibilit*, duties, what you ll do, what you will do, what you ll be doing, what you will be doing, your role
    the role, your tasks, your mission, day to day, essential functions, your impact, accountabilities, *aufgaben*
    tätigkeit*, das erwartet, missions, vos tâches, funciones, responsabilidades, tareas, atividades, atribuições, mansioni
    responsabilità, taken, werkzaamheden, wat ga je doen, arbetsuppgifter, arbeidsoppgaver, opgaver, tehtäv*, obowiązk*
    náplň práce, feladat*, responsabilități, iş tanımı, tanggung jawab, mô tả công việc, обязанности, задачи, обов язки
    仕事内容, 業務内容, 職務内容, 岗位职责, 工作职责, 工作內容, 工作内容, 주요업무, 담당업무, المهام, المسؤوليات, หน้าที่
  `),
  vocabulary(`
    requirements, qualifications, what you bring, what you ll bring, what you ll need, who you are, about you, your profile
    you have, must have, nice to have, looking for, ideal candidate, years of experience, skills and experience
    person specification, profil, anforderung*, qualifikation*, voraussetzung*, bringst du mit, bringen sie mit, compétences
    requisitos, perfil, requisiti, profilo, functie eisen, functie-eisen, wie ben jij, profiel, wat vragen, kvalifikation*
    kvalifikasjon*, vi söker, odotamme, wymagania, požad*, elvárás*, cerințe, nitelikler, kualifikasi, persyaratan, yêu cầu
    требования, вимоги, 応募資格, 必須, 応募条件, 任职要求, 任职资格, 岗位要求, 條件要求, 자격요건, 우대사항, المؤهلات, المتطلبات, דרישות, คุณสมบัติ
  `),
  vocabulary(`
    we offer, benefits, what s in it for you, perks, pay range, salary range, compensation, wir bieten, bieten wir
    unser angebot, nous offrons, avantages, rémunération, ofrecemos, se ofrece, beneficios, oferecemos, offriamo, wij bieden
    bieden wij, arbeidsvoorwaarden, vi erbjuder, vi tilbyr, vi tilbyder, tarjoamme, oferujemy, nabízíme, kínálunk, oferim
    quyền lợi, условия, предлагаем, пропонуємо, 待遇, 福利, 복지, 혜택, المزايا
  `),
  vocabulary(`
    job description, about the role, about this role, about the job, about the position, position summary, job summary
    role description, role overview, position overview, job purpose, job details, stellenbeschreibung, description du poste
    descriptif du poste, descripción del puesto, descripción de la oferta, descripción del empleo, descrição da vaga
    functieomschrijving, om tjänsten, om rollen, om stillingen, opis stanowiska, описание вакансии, 募集要項, 职位描述, وصف الوظيفة
  `),
  vocabulary(`
    equal opportunity, how to apply, your application, cover letter, your cv, your resume, applicants, successful candidate
    job id, job reference, requisition id, m w d, w m d, m f d, f m d, h f, f h, ihre bewerbung, deine bewerbung
    lettre de motivation, votre candidature, tu cv, sollicitatie*, din ansökan, резюме, 選考, 전형
  `),
];

/** Headings that name a page or a part of it, and are no job's title. */
export const PAGE_HEADINGS = vocabulary(`
  job, jobs, career, careers, vacancy, vacancies, job detail, job details, job posting, job offer, job opening
  job openings, job search, search jobs, search results, open positions, open roles, current openings, current vacancies
  position details, vacancy details, posting details, career opportunities, job opportunities, join us, join our team
  work with us, we re hiring, we are hiring, welcome, overview, about, menu, loading, error, not found, page not found
  karriere, stellenangebot, stellenangebote, stellenanzeige, stellenausschreibung, stellenmarkt, offene stellen, wir suchen
  offre d emploi, offres d emploi, détail de l offre, carrières, oferta de empleo, empleo, vagas, vacature, vacatures
  lediga jobb, вакансия, вакансии, 採用情報, 求人情報, 求人詳細, 募集要項, 职位详情
`);

/** Labels whose value is the job's title. */
export const TITLE_LABELS = vocabulary(`
  job title, position title, posting title, working title, vacancy title, role title, title, position, stellentitel
  stellenbezeichnung, intitulé du poste, titre du poste, puesto, cargo, functietitel, должность, 職種, 職種名, 职位名称
`);

export const ID_LABELS = vocabulary(`
  job id, job number, job no, job ref, job reference, job code, requisition id, requisition number, requisition, req id
  req, reference, reference number, ref, ref no, vacancy id, vacancy number, posting id, posting number, id, kennziffer
  referenznummer, stellen id, référence, réf, referencia, riferimento, vacaturenummer, referensnummer, 求人番号
`);

/** Class names of what holds a posting's text. */
export const DESCRIPTION_NAMES = vocabulary(`
  *description*, job desc, job body, job content, job text, job ad, posting body, posting content, vacancy body
  vacancy text, *beschreibung, descripcion, descricao
`);

/** Class names of what is laid over a page or set beside its text, on top of the usual furniture. */
export const OVERLAYS = vocabulary(
  'modal, dialog, popup, onetrust, cookiebot, gdpr, newsletter, subscribe, job alert*, skip',
);

/** A title with one of these in front is another job. */
export const RANKS = vocabulary(
  'senior, sr, junior, jr, lead, principal, staff, head, chief, assistant, associate, deputy',
);
