import { cleanText } from '../text/clean-text.ts';
import { foldText } from '../text/fold.ts';
import { lazy, memoise } from '../text/memoise.ts';
import { phrases } from '../text/phrase-book.ts';

const PLACEHOLDERS = `confidential, confidential company, company confidential, confidential employer, confidential client,
  confidential jobs, confidential careers, private and confidential, private & confidential, undisclosed, undisclosed company,
  undisclosed employer, not disclosed, company not disclosed, name withheld, company name withheld, anonymous,
  anonymous employer, anonymous company, private advertiser, private company, private employer, hidden, hidden company,
  unknown, unknown company, not specified, unspecified, not available, not provided, n/a, none, null, undefined, tbd, company,
  company name, employer, hiring company, our client, client, a client, leading company, reputed company, stealth, stealth startup,
  stealth mode, stealth mode startup, stealth company, stealth ai startup, vertraulich, anonym, keine angabe, unbekannt,
  confidentiel, confidentielle, entreprise confidentielle, société confidentielle, anonyme, entreprise anonyme,
  recruteur anonyme, non communiqué, non renseigné, confidencial, empresa confidencial, compañía confidencial, anónimo,
  empresa anónima, importante empresa, importante empresa del sector, empresa líder, sigiloso, empresa sigilosa,
  não informado, confidenziale, riservato, azienda riservata, azienda anonima, anonimo, vertrouwelijk, anoniem,
  konfidentiell, konfidentiellt, fortrolig, luottamuksellinen, poufne, klient portalu, důvěrné, bizalmas, gizli, gizli firma,
  конфиденциально, компания скрыта, конфіденційно, εμπιστευτικό, סודי, חברה חסויה, חסוי, سري, شركة سرية, غير معلن, गोपनीय,
  dirahasiakan, perusahaan rahasia, pengiklan anonim, bảo mật, công ty bảo mật, ไม่เปิดเผย, 非公開, 社名非公開, 企業名非公開,
  非公開企業, 保密, 公司保密, 匿名, 某公司, 某知名公司, 비공개, 기업명 비공개`;
/** A rating that a job board prints after the name: "Acme 4.2 ★". */
const RATING = / ?[1-5][.,]\d ?[★⭐]$/;

const placeholders = lazy(() => new Set(['', ...phrases(PLACEHOLDERS).map(foldText)]));

const readCompany = memoise((text) => {
  const name = cleanText(text)?.replace(RATING, '') ?? '';
  return placeholders().has(foldText(name)) ? null : name;
});

/** The employer's name as it was written, or null for a placeholder such as "Confidential". */
export function cleanCompany(text: string | undefined): string | null {
  return text ? readCompany(text) : null;
}
