import { vocabulary } from './vocabulary.ts';

/** Words that name what a person does. Evidence that a text is a job title; never required. */
export const ROLES = vocabulary(`
  accountant, actuary, adjunct, administrator, advisor, adviser, advocate, agent, aide, ambassador, *analyst, animator
  apprentice*, architect, archivist, artist, assembler, assessor, assistant, associate, attendant, attorney, auditor
  baker, banker, barista, bartender, bookkeeper, broker, builder, butcher, buyer, captain, caregiver, carer, caretaker
  carpenter, cashier, ceo, cfo, chef, chemist, chief, cleaner, clerk, clinician, coach, concierge, *consultant
  *controller, coo, cook, coordinator, co ordinator, copywriter, counsel, counselor, counsellor, courier, crew, cto
  curator, custodian, dean, dentist, deputy, *designer, *developer, devops, dietitian, director, dishwasher, dispatcher
  drafter, driver, economist, editor, educator, electrician, *engineer, estimator, evangelist, executive, expert
  fabricator, facilitator, fellow, fellowship, firefighter, fitter, foreman, gardener, generalist, graduate, guard
  handler, head of, helper, hostess, housekeeper, hygienist, inspector, installer, instructor, intern, internship
  interpreter, investigator, janitor, journalist, jr, junior, laborer, labourer, lawyer, lead, leader, lecturer
  librarian, lifeguard, lpn, machinist, *manager, marketer, mechanic, merchandiser, midwife, nanny, nurse, officer
  operative, *operator, organizer, packer, painter, paralegal, paramedic, business partner, pharmacist, phd, photographer
  physician, physicist, picker, pilot, planner, plumber, porter, postdoc*, post doc*, practitioner, president, principal
  processor, producer, product owner, *professor, programmer, receptionist, recruiter, registrar, rep, representative
  researcher, rn, salesperson, scientist, scrum master, secretary, senior, solicitor, *specialist, sr, sre, statistician
  steward, strategist, superintendent, supervisor, surgeon, surveyor, teacher, team member, technician, teller, tester
  *therapist, *trainee, *trainer, translator, treasurer, tutor, underwriter, veterinarian, vp, waiter, waitress, welder
  worker, working student, writer, *ologist, *iatrist, full stack, fullstack, backend, frontend

  m w d, w m d, m f d, f m d, d m w, d f m, m w x, m f x, f m x, m w, w m, m f, h f, f h, m v, v m, m v x, k m, m k, m ž
  all genders

  *arbeiter*, *assistent*, *assistenz, ausbildung*, aushilfe, auszubildende*, azubi, *arzt, *ärztin, *beauftragte*
  *berater*, *betreuer*, *buchhalter*, doktorand*, duales studium, *elektriker*, *elektroniker*, *entwickler*, erzieher*
  *fachkraft, *fachmann, *fachfrau, *fahrer, *führer, *helfer*, *hilfskraft, *informatiker*, *ingenieur*, *kauffrau
  *kaufmann, köchin, *koordinator*, *kraft, *laborant*, *lehrer*, *leiter, *leiterin, *leitung, *mechaniker*
  *mechatroniker*, *meister, *monteur*, *pfleger*, *planer*, praktik*, *professur, *referent*, *sekretär*, *spezialist*
  *techniker*, *verkäufer*, werkstudent*, *wissenschaftler*, *angestellte*, *pädagog*

  acheteu*, alternan*, analyste, animateur, animatrice, apprenti*, architecte, assistante, auxiliaire, cariste, chargé, chargée
  chauffeur, cheffe, chercheu*, commis, comptable, conducteur, conductor, conseill*, consultante, coordinateur, coordinatrice, cuisini*, développeu*
  directeur, directrice, éducateur, employé, enseignant*, gestionnaire, infirmi*, juriste, magasinier
  mécanicien*, médecin, opérateur, ouvrier, préparateur, responsable, secrétaire, serveu*, stagiaire
  technicien*, vendeu*

  abogad*, administrador*, administrativo, administrativa, advogad*, analista, aprendiz, arquitect*, arquitet*, asesor*, asistente
  assistente, atendente, auxiliar, ayudante, becari*, cajer*, camarer*, cociner*, consultor*, contable, contador*
  coordenador*, coordinador*, dependient*, desarrollador*, desenvolvedor*, diseñador*, diretor*, docente, ejecutiv*
  electricista, encargad*, enfermeir*, enfermer*, engenheir*, especialista, estagiári*, estágio, gerente, gestor*
  ingenier*, jefe, jefa, mecánic*, médico, motorista, mozo, operador*, operari*, practicante, profesor*, programador*
  promotor*, recepcionista, representante, supervisora, técnico, técnica, vendedor*
  addett*, consulente, direttore, impiegat*, infermier*, ingegner*, magazzinier*, operai*, operatore, progettista
  responsabile, sviluppator*, tirocin*

  *adviseur, *analist, *beheerder, *begeleider, *kundige, *leider, *medewerk*, *ontwikkelaar, *docent, *verkoper
  *ansvarig, *ansvarlig, *chef, *handläggare, *ingenjör*, *ingeniør*, *konsulent, *konsult, *lärare, *lærer, *ledare
  *leder, *medarbetare, *medarbeider*, *medarbejder*, *rådgiver, *sjef, *sköterska, *säljare, *selger, *pleier, *tekniker
  *udvikler, *utvecklare, *utvikler, *asiantuntija*, *asentaja*, *hoitaja*, *insinööri*, *johtaja*, *kehittäjä*, *myyjä*
  *opettaja*, *päällik*, *suunnittelija*, *työntekij*

  analityk, analytik*, asistent*, asystent*, doradca, inženýr*, inżynier*, inginer*, kierowca, kierownik, konzultant*
  księgow*, magazynier, manažer*, mechanik, obchodní zástupce, pracovn*, pracownik, prodava*, programátor*, programista
  řidič*, skladník, specjalist*, specialista, sprzedawca, *technik, účetní, vedoucí, vývojář*, *fejlesztő, *mérnök
  *munkatárs, *vezető, gyakornok, vadov*, vadybinink*, vairuotoj*, inžinier*, darbuotoj*, specialist*, vadītāj*
  *spetsialist, *juht, elemanı, danışmanı, mühendis*, müdür*, sorumlusu, temsilcisi, uzman*, yönetici*, stajyer*
  staf, kepala, teknisi, nhân viên, chuyên viên, kỹ sư, trưởng phòng, υπάλληλος, μηχανικός, υπεύθυνος

    kuchař*, kucharz*, číšník, kelner*, dělník, elektrikář, elektryk, mistr, monter, referent*, spawacz, svářeč, učitel*
  nauczyciel*, lékař*, lekarz, sestra, pielęgniar*, kasjer*, asszisztens, eladó, tanácsadó, sofőr, lucrator, sofer
  kock, kokk, kokki, *assistent, *operatör, *montör, *förare, *sjåfør, *pædagog, *harjoittelija, *chauffeur, *coördinator
  *operator, boulanger, soudeur, plombier, électricien, vigilante, repartidor*, soldador*, cozinheir*, cuoco, autista
  cameriere, commess*, повар, кладовщик, грузчик, механик, монтажник, сварщик, слесарь, учитель, электрик, тестировщик

  администратор*, адміністратор*, аналитик*, аналітик*, ассистент*, бухгалтер*, водитель, водій, врач*, дизайнер*
  директор*, инженер*, інженер*, кассир*, консультант*, курьер*, менеджер*, начальник*, оператор*, помощник*, продав*
  программист*, програміст*, разработчик*, розробник*, руководитель, керівник*, специалист*, спеціаліст*, фахівець, юрист*

  エンジニア, デザイナー, マネージャー, スタッフ, コンサルタント, スペシャリスト, ディレクター, リーダー, 担当, 営業, 事務, 候補, 責任者
  工程师, 工程師, 经理, 經理, 专员, 專員, 主管, 助理, 总监, 總監, 设计师, 顾问, 实习生, 销售, 会计, 研究员, 教师, 分析师
  개발자, 엔지니어, 매니저, 디자이너, 담당, 경력직, 신입, 인턴
  مهندس, مدير, محاسب, أخصائي, مطور, مندوب, مشرف, موظف, کارشناس, מהנדס, מנהל, מפתח, เจ้าหน้าที่, พนักงาน, วิศวกร, ผู้จัดการ
`);

/** What a list of teams or job families is made of. */
export const DEPARTMENTS = vocabulary(`
  accounting, administration, analytics, business development, communications, compliance, corporate, creative
  customer service, customer success, customer support, customer experience, data, data science, design, engineering
  finance, g a, go to market, growth, hardware, hr, human resources, information technology, infrastructure, it, legal
  logistics, manufacturing, marketing, operations, people, procurement, product, product management, production
  professional services, quality, r d, research, retail, sales, security, software, software engineering, supply chain
  support, tech, technology, einkauf, entwicklung, finanzen, logistik, personal, produktion, vertrieb, verwaltung
  ressources humaines, ventes, ventas, vendas, recursos humanos
`);
