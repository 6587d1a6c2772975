/** Signs and words by ISO 4217 code. The code itself always counts. */
export const CURRENCY_WORDS: Record<string, string> = {
  USD: 'us$, u$s, u$, $us, us dollars, dólares',
  EUR: '€, euro, euros, eurot, euroa, евро, ευρώ',
  GBP: '£, pounds, pound, sterling',
  CAD: 'ca$, c$, can$, cad$, cdn$, cdn, $ca, $ can, canadian dollars',
  AUD: 'a$, au$, aud$, australian dollars',
  NZD: 'nz$',
  SGD: 's$, sg$',
  HKD: 'hk$, 港元, 港幣',
  TWD: 'nt$, ntd, 新台幣, 台幣',
  MXN: 'mx$, mex$, m.n.',
  BRL: 'r$, reais',
  COP: 'col$',
  CLP: 'clp$',
  ARS: 'ar$',
  DOP: 'rd$',
  PEN: 's/, s/., soles',
  CRC: '₡',
  CHF: 'fr., sfr, sfr., franken',
  PLN: 'zł, złotych',
  CZK: 'kč',
  HUF: 'ft, forint',
  RON: 'lei',
  BGN: 'лв, лева',
  RUB: '₽, руб, рублей, р., rur',
  UAH: '₴, грн',
  KZT: '₸, тенге, тг',
  TRY: '₺, tl',
  ILS: '₪, nis, ש"ח, ש״ח',
  AED: 'dirhams, dhs, د.إ',
  SAR: 'sr, ر.س',
  EGP: 'e£, جنيه',
  ZAR: 'r, rand',
  NGN: '₦, naira',
  KES: 'ksh, kshs',
  GHS: 'gh₵, ₵',
  INR: '₹',
  BDT: '৳, tk',
  JPY: '円, yen, jp¥',
  CNY: 'rmb, yuan, cn¥, 人民币',
  KRW: '₩, 원, won',
  THB: '฿, baht, บาท',
  VND: '₫, đ, đồng',
  IDR: 'rp, rupiah',
  MYR: 'rm, ringgit',
  PHP: '₱',
  SEK: 'skr',
  NOK: 'nkr',
  DKK: 'dkr',
};
export const CODES_WITHOUT_SIGN =
  'ISK RSD QAR KWD BHD OMR JOD MAD TND PKR LKR NPR UYU GTQ UGX TZS BYN GEL UZS XOF XAF'.split(' ');

/** A sign that several currencies share. */
export interface SharedSign {
  words: string;
  /** What it means when the job's country does not say. */
  usual: string | null;
  byCountry: Record<string, string | null>;
}

export const SHARED_SIGNS: SharedSign[] = [
  {
    words: '$, dollars, dollar',
    usual: 'USD',
    // Where the peso has this sign too, employers use it for both.
    byCountry: {
      CA: 'CAD',
      AU: 'AUD',
      NZ: 'NZD',
      SG: 'SGD',
      HK: 'HKD',
      TW: null,
      MX: null,
      AR: null,
      CL: null,
      CO: null,
    },
  },
  { words: 'kr, kronor, kroner', usual: null, byCountry: { SE: 'SEK', NO: 'NOK', DK: 'DKK', IS: 'ISK' } },
  { words: '¥', usual: 'JPY', byCountry: { CN: 'CNY' } },
  { words: '元', usual: 'CNY', byCountry: { TW: 'TWD', HK: 'HKD' } },
  { words: 'rs, rupees', usual: 'INR', byCountry: { PK: 'PKR', LK: 'LKR', NP: 'NPR' } },
  { words: 'pesos', usual: null, byCountry: { MX: 'MXN', AR: 'ARS', CL: 'CLP', CO: 'COP', PH: 'PHP' } },
];

/** In these currencies, an amount of `SURELY_YEARLY` or more with no period can only be for a year. */
export const STRONG_CURRENCIES = new Set('USD EUR GBP CAD AUD NZD SGD'.split(' '));
export const SURELY_YEARLY = 30_000;

export const PESOS = new Set('MXN ARS CLP COP UYU DOP'.split(' '));
/** These count only when they stand against an amount. */
export const CODES_THAT_ARE_WORDS = new Set('PHP TRY PEN MAD GEL COP RON RUB CAD'.split(' '));
