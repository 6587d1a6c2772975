import { vocabulary } from '../words/vocabulary.ts';

/** Anywhere in a name, these can only mean more of a list. */
export const MORE_ROWS = vocabulary(`
  load more, load next, more jobs, more results, more positions, more openings, more roles, more vacancies,
  more opportunities, more offers, more listings, next page, next results, mehr laden, weitere laden, weitere stellen*,
  mehr stellen*, weitere jobs, mehr jobs, weitere ergebnisse, mehr ergebnisse, nächste seite, charger plus, plus d'offres,
  plus de résultats, page suivante, cargar más, más ofertas, más empleos, más resultados, página siguiente,
  carregar mais, mais vagas, próxima página, carica altr*, altre offerte, pagina successiva, meer laden, laad meer,
  meer vacatures, volgende pagina, ladda fler, fler jobb, nästa sida, indlæs flere, last flere, lataa lisää,
  załaduj więcej, więcej ofert, następna strona, načíst další, загрузить еще, больше вакансий, следующая страница,
  daha fazla yükle, 加载更多, 下一页, 下一頁, 次のページ, さらに読み込む, 다음 페이지`);

/** As a whole name, these may mean more of a list, or belong to a carousel, a filter or a teaser. */
export const MORE_OF_SOMETHING = vocabulary(`
  next, more, show more, view more, see more, show next, show all, view all, see all, older, weiter, nächste, mehr,
  mehr anzeigen, weitere anzeigen, alle anzeigen, suivant, suivante, voir plus, afficher plus, siguiente, ver más,
  mostrar más, próximo, próxima, seguinte, ver mais, mostrar mais, successivo, successiva, avanti, mostra altr*,
  volgende, toon meer, meer tonen, nästa, visa fler, visa mer, næste, neste, vis flere, seuraava, näytä lisää,
  następna, dalej, pokaż więcej, další, zobrazit další, далее, показать еще, sonraki, daha fazla, 更多, 查看更多,
  次へ, もっと見る, 다음, 더보기, التالي, المزيد`);

export const FORWARD_SIGN = /^[>›→❯▶▸»]$/;
export const FORWARD_HINT = /next|load-?_?more/i;
export const SLIDER_HINT = /slick|swiper|carousel|slide|splide|owl-|gallery/i;

/** Answers to a cookie banner, the least consenting first. Accepting is not among them. */
export const REFUSALS = [
  vocabulary(`
    reject*, decline*, refuse*, deny, disagree, do not accept, without accepting, no thanks, ablehnen, tout refuser,
    sans accepter, rechazar*, rejeitar*, recusar*, rifiut*, weiger*, afwijzen, avvisa*, neka, afvis*, avvis*, hylkää,
    odrzuć*, odmítnout, отклонить, reddet, 拒绝, 拒否, 거부`),
  vocabulary(`
    necessary, essential*, required only, only required, notwendig*, erforderlich*, essenziell*, nécessaire*,
    essentiel*, necesari*, necessári*, necessari, noodzakelijk*, nödvändiga, nødvendige, välttämättömät, niezbędne,
    nezbytné, необходимые`),
  vocabulary(
    'close, dismiss, schließen, fermer, cerrar, fechar, chiudi, sluiten, stäng, zamknij, закрыть, 关闭, 閉じる',
  ),
];
export const ACCEPTANCE = vocabulary('accept*, agree, allow all, akzeptieren, zustimmen, aceptar, aceitar, accetta*');
