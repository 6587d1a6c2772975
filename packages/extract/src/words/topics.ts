import { vocabulary } from './vocabulary.ts';

/** Words for jobs and hiring, as they appear in headings, addresses and class names. */
export const JOBS = vocabulary(`
  job*, *jobs, career*, vacanc*, opening, openings, position, positions, posting, postings, role, roles, opportunit*
  hiring, recruit*, employment, requisition*, join us, join our team, join the team, work with us, work for us
  stelle, stellen*, *stellen, karrier*, ausschreibung*, vakanz*, emploi*, offre, offres, poste, postes, carrière*
  recrut*, rejoindre, rejoignez, empleo*, vacante*, oferta*, trabaj*, puesto*, convocatoria*, vaga, vagas, emprego*
  carreira*, trabalhe, lavor*, posizion*, offerte, carriere, vacature*, werken bij, werkenbij, *jobb, lediga, ledige
  stilling*, tjänster, karriär, työpaik*, avoimet, rekry*, praca, pracy, oferty, kariera, práce, pozice, volná místa
  nabídk*, nabídek, állás*, locuri de munca, cariere, posao, poslovi, darbo, darbas, iş ilan*, kariyer, lowongan, loker, karir
  việc làm, tuyển dụng, ваканс*, работа, робота, карьера, vakans*, θέσεις, 求人, 採用, 募集, 職種, 招聘, 职位, 職位, 職缺
  岗位, 채용, 공고, وظائف, وظيفة, استخدام, משרות, דרושים, ตำแหน่งงาน, สมัครงาน, zhaopin, saiyo
`);

/** A link whose whole text ends or starts like this leads to another search, not to a job. */
export const JOB_SEARCHES = vocabulary(`
  jobs, careers, vacancies, openings, positions, roles, opportunities, salaries, salary, stellenangebote, stellen
  emplois, offres, empleos, trabajos, ofertas, vagas, vacatures, вакансии, вакансії
`);

export const APPLY = vocabulary(`
  apply*, view job, view role, view position, view vacancy, job details, job description, closing date, deadline, *bewerb*
  postuler, postulez, candidat*, postular*, aplicar, inscríbete, sollicit*, ansök*, søk stilling*, søknadsfrist, aplikuj
  başvur*, lamar, откликнуться, відгукнутися, 応募, エントリー, 申请, 應徵, 지원
`);

/** Whole texts of buttons and furniture, which are no value of any field. */
export const ACTIONS = vocabulary(`
  apply, apply now, apply here, apply online, easy apply, quick apply, view, view job, view role, view position, view more
  view details, view vacancy, view all, view opening, view posting, details, job details, more, more info, more details
  more information, read more, learn more, find out more, see more, see details, see job, show more, save, save job
  share, email, print, download, pdf, open, close, expand, back, home, next, previous, login, log in, sign in, search
  job description, description, responsibilities, requirements, qualifications, benefits, about us, contact, contact us
  facebook, twitter, linkedin, instagram, youtube, whatsapp, bewerben, jetzt bewerben, mehr, mehr erfahren, weiterlesen
  zur stelle, zum job, ansehen, merken, postuler, en savoir plus, voir l offre, lire la suite, ver más, ver oferta
  leer más, saiba mais, ver vaga, candidatar se, lees meer, bekijk vacature, solliciteer, läs mer, les mer, læs mere
  lue lisää, więcej, aplikuj, подробнее, 詳細, 詳細を見る, 続きを見る, 応募する, 查看详情
`);

export const BADGES = vocabulary(`
  new, new job, hot, hot job, featured, urgent, urgently hiring, sponsored, promoted, top, top job, premium, vip, ad
  closing soon, just posted, updated, neu, nouveau, nouvelle, nuevo, nueva, novo, nova, nuovo, nieuw, ny, nytt, uusi
  nowość, nowa, nové, új, yeni, baru, новое, новая, 新着, 新, 急募, 急聘, opens in a new tab, opens in a new window
  opens in new window, opens in new tab
`);

/** Words in the addresses and class names of lists that are not of jobs. */
export const OTHER_LISTS = vocabulary(`
  blog*, news*, press*, article, articles, story, stories, event, events, webinar*, podcast*, product, products, shop
  cart, collections, course, courses, recipe*, testimonial*, quote, quotes, review, reviews, author, authors, people
  person, team, member, members, leadership, bio, profile, profiles, faq*, benefit*, perk, perks, values, insights, resources
  case stud*, tag, tags, category, categories, salaries, advice, guide, guides, wiki, docs, actualit*, aktuelles
  nachrichten, noticias, nieuws, produkt*, produit*, producto*, veranstaltung*
`);

/** Words of headlines and instructions, which the title of a job does without. */
export const PROSE = vocabulary(`
  how, why, what, meet, tips, your, our, my, you, with a, become a, a day in, life at, life as, interview with, story
  cover letter, interview questions, resume, cv template, examples, salary guide, certificate, diploma, webinar
  appoints, announces, launches, welcomes, joins, wins
  wie, warum, dein*, unser*, comment, pourquoi, votre, notre, cómo, por qué, nuestr*, hoe, waarom
`);

export const SHOPPING = vocabulary(`
  add to cart, add to basket, add to bag, buy now, in stock, free shipping, book now, tickets, enrol*, warenkorb, panier
  carrito, carrinho, winkelwagen
`);

/** Headings and class names of jobs shown beside a page's real subject. */
export const ASIDES = vocabulary(`
  similar, related, recommended, recommendations, suggested, also viewed, also like, might like, may like, other jobs
  more jobs, other openings, other positions, other vacancies, other roles, recently viewed, popular searches
  more from, more roles, more opportunities, jobs like this, be interested, interest you, people also, ähnliche*, weitere jobs, weitere stellen*, similaires, autres offres, similares, relacionad*, otras ofertas
  semelhantes, simili, vergelijkbare, gerelateerde, liknande, lignende, podobn*, похожие, схожі, 関連, おすすめ, 似た, 相似, 推荐
`);

/** Class names and roles of what surrounds a page's content. */
export const FURNITURE = vocabulary(`
  nav, navbar, navigation, menu, submenu, megamenu, menubar, footer, contentinfo, breadcrumb*, sidebar, complementary
  facet*, refine*, dropdown, cookie*, consent, pagination, pager, share, social, portlet, sitemap
`);

/** Directories of pages about occupations, which no site keeps its vacancies in. */
export const REFERENCE_WORKS = vocabulary(
  'advice, guides, profiles, salary, salaries, courses, templates, wiki, ratgeber',
);

/** Headings over links to kinds of job. */
export const DIRECTORIES = vocabulary(`
  browse by, jobs by, by job title, by category, popular, trending, top searches, our teams, career areas
  career paths, job families, beliebte*, berufsfelder, nos métiers, populaires, populares, más buscados
`);

/** Whole texts of the papers and offers that sites set among their vacancies, in the same markup. */
export const NOT_VACANCIES = vocabulary(`
  application form, job application form, employment application, equal opportunities form, privacy policy, privacy notice
  job alerts, get job alerts, create job alert, view all jobs, see all jobs, all jobs, all vacancies, load more
`);

/** Whole texts of the cards that send each kind of applicant to a page of their own. */
export const AUDIENCES = vocabulary(`
  students, graduates, students graduates, students and graduates, graduate programme*, graduate program*, internship*
  apprenticeships, early careers, professionals, experienced professionals, experienced hires, schüler*, studierende
  absolvent*, berufserfahrene, ausbildung, duales studium, praktikum
`);
