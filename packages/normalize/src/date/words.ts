/** Languages whose words for months and spans of time come from Intl. Where two disagree, the earlier wins. */
export const LOCALES = 'en de fr es pt it nl pl sv da nb fi cs sk hu ro tr ru uk bg el ca id ms vi ar he hi'.split(' ');

export const UNITS = ['second', 'minute', 'hour', 'day', 'week', 'month', 'year'] as const;
export type Unit = (typeof UNITS)[number];

/** Spellings that Intl lacks, and those of languages whose phrases have no spaces to take them apart by. */
export const UNIT_WORDS: Record<Unit, string> = {
  second: 's, sec, secs, seconds, second, 秒',
  minute: 'min, mins, minute, minutes, mn, 分, 分钟, 分鐘, 분',
  hour: 'h, órája, hr, hrs, hour, hours, std, 時間, 小时, 小時, 시간, ชั่วโมง',
  day: 'd, napja, day, days, j, tage, gg, dni, 日, 天, 일, วัน',
  week: 'w, hete, wk, wks, week, weeks, 週間, 週, 周, 星期, 주, สัปดาห์',
  month: 'mo, mos, mth, mths, month, months, monate, か月, ヶ月, ヵ月, カ月, ケ月, 个月, 個月, 개월, 달, เดือน',
  year: 'y, yr, yrs, year, years, 年, 년, ปี',
};

export const COUNT_WORDS = [
  'a, an, one, ein, eine, einem, einer, un, une, una, uno, um, uma, een, en, ett, satu',
  'two, zwei, deux, dos, dois, duas, due, twee',
  'three, drei, trois, tres, tre, drie',
  'four, vier, quatre, cuatro, quatro, quattro',
  'five, fünf, cinq, cinco, cinque, vijf',
  'six, sechs, seis, sei, zes',
  ...'seven eight nine ten eleven twelve thirteen fourteen'.split(' '),
];

/** By the number of days ago. */
export const DAY_WORDS = [
  `today, now, just now, just posted, just added, just published, moments ago, a moment ago, few seconds ago, few minutes ago,
    few hours ago, this morning, gerade eben, soeben, gerade geschaltet, à l'instant, ahora mismo, recién publicado,
    hace un momento, agora mesmo, proprio ora, appena pubblicato, zojuist, idag, dziś, baru saja, только что, 刚刚, 今日, 本日,
    たった今, 방금, 今天, 오늘, วันนี้`,
  'yesterday, sehari yang lalu, igår, 昨日, 昨天, 어제, เมื่อวาน',
  'day before yesterday, לפני יומיים, antier, antes de ayer, 前天, 一昨日',
];

export const TOMORROW = 'tomorrow, demain, mañana, amanhã, domani';
export const A_WEEK_AGO = 'неделю назад, тиждень тому, tydzień temu, před týdnem, viikko sitten, seminggu yang lalu';

export const MONTH_WORDS: Record<string, number> = { sept: 9, mrz: 3, maerz: 3, jänner: 1, setiembre: 9, fév: 2 };

export const CUE_WORDS = {
  past: 'ago, old, back, posted, published, listed, added, seit, depuis, il y a, atrás, lalu, 前, 전, ที่แล้ว, ที่ผ่านมา, منذ',
  future:
    'in, left, remaining, to go, noch, dans, encore, restants, dentro de, quedan, faltam, tra, fra, om, za, через, 後, 后',
  /** The date is only a bound. */
  over: `+, >, over, more than, at least, older than, mehr als, über, länger als, plus de, plus d', más de, mais de, più di, oltre,
    meer dan, mer än, ponad, более, больше, понад, lebih, 以上, 이상`,
  under:
    "<, less than, under, within, last, past, weniger als, moins de, moins d', menos de, meno di, minder dan, 以内",
  closing: `closes, closing, close date, deadline, expires, expiry, expiring, expired, apply by, apply before, ends, end date, until,
    due date, valid through, bewerbungsfrist, bewerbungsschluss, frist, bis, date limite, jusqu'au, expire, fecha límite, hasta,
    cierra, vence, até, prazo, scadenza, scade, sluitingsdatum, sista ansökningsdag, ważna do, 締切, 截止, 마감`,
  /** Set phrases whose words would otherwise mislead. */
  noise: 'apply now, apply today, hiring now, now hiring, join now, open now, from now, right now',
  /** The date is of something else. */
  other: `start, starts, starting, start date, begins, available from, interview, interviews, active, founded, beginn, eintritt,
    startdatum, ab, début, à partir du, inicio, a partir del, inizio`,
};
export type Cue = keyof typeof CUE_WORDS;

/** Languages in which a slashed date is not always day first. */
export const NOT_DAY_FIRST = new Set(['en', 'zh', 'ja', 'ko', 'hu', 'tl']);
