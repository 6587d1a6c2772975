import { lazy, memoise } from '../text/memoise.ts';

/** Frequent words of each language that are rare in the others. */
const TELLING_WORDS = {
  en: 'the and of to for with you our your are this that who will',
  de: 'und wir mit für sie das ist eine bei von zu unser',
  fr: 'et les vous nous pour une dans est du sur votre',
  es: 'y el los las nuestro buscamos experiencia equipo trabajo',
  pt: 'em uma você não os ao nosso são dos com',
  it: 'di il che della nel gli sono delle siamo',
  nl: 'het een wij jij voor bij zijn onze naar ons',
  sv: 'och att är för till ett söker',
  fi: 'ja että sekä olet meillä myös',
  pl: 'w oraz się jest dla przez pracy',
  cs: 'pro nebo jsme který práce hledáme',
  tr: 've bir için ile olarak olan',
  id: 'dan yang untuk dengan dalam kami',
  ru: 'и что мы работы опыт с',
  uk: 'і та що ми роботи досвід з',
};
/** Kana come before Han characters, which Japanese uses too. */
const TELLING_SCRIPTS = Object.entries({
  ja: /[\u3041-\u3096]{2}/,
  ko: /[\uac00-\ud7a3]{3}/,
  zh: /[\u4e00-\u9fff]{10}/,
  th: /[\u0e01-\u0e4e]{10}/,
  he: /[\u05d0-\u05ea]{4}/,
  el: /[\u03ac-\u03ce]{5}/,
});
const SAMPLE_LENGTH = 300;
const FEWEST_HITS = 3;

const languageOfWord = lazy(
  () =>
    new Map(
      Object.entries(TELLING_WORDS).flatMap(([language, words]) => words.split(' ').map((word) => [word, language])),
    ),
);

/** The ISO 639 code in a tag such as "en-GB" or "pt_BR". */
export const parseLanguage = memoise(
  (tag): string | null => /^[a-z]{2,3}(?=$|[-_])/.exec(tag.trim().toLowerCase())?.[0] ?? null,
);

/** The language of a description, if a sample leaves no doubt. It is taken from the middle, past any boilerplate. */
export function detectLanguage(text: string): string | null {
  const start = Math.max(0, (text.length - SAMPLE_LENGTH) >> 1);
  const sample = text.slice(start, start + SAMPLE_LENGTH);
  const hits = new Map<string, number>();
  for (const word of sample.split(' ')) {
    const language = languageOfWord().get(word);
    if (language) hits.set(language, (hits.get(language) ?? 0) + 1);
  }
  const [best, second] = [...hits].sort((a, b) => b[1] - a[1]);
  if (best && best[1] >= FEWEST_HITS) return best[1] >= 3 * (second?.[1] ?? 0) ? best[0] : null;
  return TELLING_SCRIPTS.find(([, script]) => script.test(sample))?.[0] ?? null;
}
