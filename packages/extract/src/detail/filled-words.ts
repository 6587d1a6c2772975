import { vocabulary } from '../words/vocabulary.ts';

/** Phrases that are a notice on their own. */
export const FILLED = vocabulary(`
  no longer accepting applications, no longer taking applications, not accepting applications anymore
  applications are closed, applications are now closed, applications have closed, applications have now closed
  application deadline has passed, closing date has passed, application period has ended, job not found, job expired
  position filled, vacancy not found, posting not found, bewerbungsfrist ist abgelaufen, stelle nicht gefunden
  keine bewerbungen mehr, candidatures sont closes, candidatures ne sont plus acceptées, offre expirée, offre introuvable
  ya no se aceptan solicitudes, ya no acepta, oferta caducada, oferta finalizada, não aceita mais candidaturas
  vaga encerrada, vaga expirada, inscrições encerradas, candidaturas encerradas, non accetta più candidature
  annuncio scaduto, offerta scaduta, ansökningstiden har gått ut, søknadsfristen er utløpt, søknadsfristen har gått ut
  ansøgningsfristen er udløbet, hakuaika on päättynyt, rekrutacja zakończona, вакансия в архиве, вакансия закрыта
  вакансія закрита, 募集は終了, 募集を終了しました, 掲載は終了, 掲載を終了しました, 掲載が終了, 掲載期間が終了, 受付は終了, 职位已关闭, 职位已下线
  职位已过期, 已停止招聘, 职位不存在, 職缺已關閉, 마감된 공고, 마감되었습니다, 마감된 채용, انتهت صلاحية, đã hết hạn
`);

/** Phrases that are a notice in a sentence that also names the posting. */
export const ENDED = vocabulary(`
  no longer available, no longer open, no longer active, no longer posted, no longer exists, no longer listed
  no longer live, no longer advertised, no longer being advertised, no longer online, no longer accepting, has been filled
  has now been filled, has already been filled, is now filled, is already filled, was filled, has expired, has now expired
  is expired, has closed, has now closed, is closed, is now closed, has been closed, has been removed, was removed
  has been archived, has been withdrawn, not available anymore, isn t available anymore, could not be found
  nicht mehr verfügbar, nicht mehr aktiv, nicht mehr aktuell, nicht mehr online, nicht mehr ausgeschrieben
  bereits besetzt, bereits vergeben, wurde besetzt, ist abgelaufen, existiert nicht mehr, n est plus disponible
  n est plus en ligne, n est plus d actualité, n existe plus, a été pourvu*, est pourvu*, a expiré, ya no está disponible
  ya no está activa, ya no se encuentra, ha caducado, ha expirado, ha sido cubiert*, ha finalizado, não está mais disponível
  já não está disponível, foi preenchida, foi encerrada, expirou, non è più disponibile, è scadut*, è stata chiusa
  niet meer beschikbaar, niet langer beschikbaar, is vervuld, is verlopen, is gesloten, is inmiddels vervuld
  inte längre tillgänglig*, inte längre aktiv*, är tillsatt, ikke lenger tilgjengelig, er besatt, er utløpt, er besat
  ikke længere tilgængelig*, er udløbet, ei ole enää, wygasł*, nieaktualn*, nie jest już, již není, už není, már nem
  nu mai este, artık aktif değil, artık mevcut değil, yayından kaldırıl*, sudah ditutup, tidak lagi tersedia
  больше не доступна, больше недоступна, больше не активна, не актуальна, більше не активна, неактивна, لم تعد متاحة
`);

export const POSTING = vocabulary(`
  job, position, posting, vacancy, role, opening, opportunity, listing, advert, ad, requisition, stelle, stellenan*
  anzeige, ausschreibung, offre, poste, annonce, oferta, puesto, vacante, empleo, vaga, annuncio, offerta, posizione
  vacature, functie, tjänst*, annons*, jobb*, stilling*, työpaik*, ilmoitus, ogłoszenie, nabídka, pozice, állás*, anunț*
  ilan*, lowongan, вакансия, вакансія, الوظيفة
`);

/** Live postings speak of their own end: "open until the position has been filled". */
export const CONDITIONS = vocabulary(`
  until, till, once, if, when, whether, unless, after, before, as soon as, in case, may, might, will, should, report, bis
  sobald, wenn, falls, solange, melden, jusqu*, dès que, si, lorsque, signaler, hasta, cuando, una vez, até, quando, caso
  finché, totdat, zodra, indien, tills, när, hvis, jeśli, jeżeli, pokud, если, якщо, 場合, 次第, 如果
`);
