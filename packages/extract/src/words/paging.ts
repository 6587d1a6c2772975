import { vocabulary } from './vocabulary.ts';

export const NEXT = vocabulary(`
  next, next page, next results, next jobs, go to next page, go to the next page, view next page, older, older posts
  older entries, weiter, vor, vorwärts, nächste, nächste seite, zur nächsten seite, suivant, suivante, suivants
  page suivante, éléments suivants, siguiente, siguientes, página siguiente, próxima, próximo, próxima página, seguinte
  successiva, successivo, pagina successiva, avanti, volgende, volgende pagina, nästa, nästa sida, neste, neste side
  næste, næste side, seuraava, seuraava sivu, następna, następna strona, dalej, další, další stránka, ďalšia, következő
  următoarea, înainte, sonraki, ileri, kitas, selanjutnya, berikutnya, tiếp, trang sau, επόμενη, далее, дальше, вперед
  следующая, следующая страница, далі, наступна, 次, 次へ, 次のページ, 次の件, 下一页, 下一頁, 下页, 다음, 다음 페이지, التالي, הבא, ถัดไป
`);

export const MORE = vocabulary(`
  load more, load more jobs, load more results, load more listings, load more positions, load more vacancies, loadmore
  show more jobs, show more results, show more positions, show more roles, show more vacancies, view more jobs
  see more jobs, more results, more search results, mehr laden, mehr ergebnisse, weitere laden, weitere ergebnisse
  weitere jobs laden, weitere stellen laden, weitere stellen anzeigen, mehr jobs anzeigen, mehr jobs laden, charger plus
  plus de résultats, voir plus d offres, afficher plus d offres, cargar más, más resultados, carregar mais
  carica altri, laad meer, meer laden, meer resultaten, ladda fler, visa fler, last inn flere, vis flere, загрузить еще
  加载更多, 載入更多, さらに読み込む
`);

/** These also unfold a filter or a paragraph, so they count only straight after the rows. */
export const MAYBE_MORE = vocabulary(`
  show more, view more, see more, more, more jobs, mehr anzeigen, weitere anzeigen, voir plus, afficher plus, ver más
  mostrar más, ver mais, mostrar mais, mostra altro, toon meer, pokaż więcej, näytä lisää, показать еще, もっと見る, 더보기
`);

export const PAGER_NAMES = vocabulary(
  'pagina*, *pagination, pager*, paging, pages, page numbers, pagenav*, pagenavi*, page nav*, page link*, page item, seiten*',
);

/** Things with a "next" of their own. */
export const SLIDERS = vocabulary(
  'carousel, slider, slide, slick, swiper, owl, splide, glide, gallery, calendar, datepicker, lightbox, wizard, testimonial*',
);

export const PAGE_PARAM =
  /^(?:.*[_.[-])?(?:p|pg|page|paged|pagina|seite|strona|sida|side|sivu|pn|pr|page_?(?:no|nr|num|number|index)|(?:current|cur|job|s)_?page)\]?$/i;
export const OFFSET_PARAM =
  /^(?:.*[_.[-])?(?:start(?:row|index|at)?|[a-z]*offset|from|skip|limitstart|first)(?::int|\])?$/i;

/** What a list counts. */
export const RESULTS = vocabulary(`
  result, results, matches, records, listings, ads, items, ergebnisse*, treffer, *angebote, résultats, annonces
  resultados, risultati, annunci, resultaten, träffar, treff, annonser, wyników, ofert, ogłoszeń, výsledků, 结果, 結果, 결과, результат*, hasil, sonuç*, tulos*, találat*, 件, 条, 건
`);
