import { describe, expect, test } from 'vitest';
import { casesOf } from '../text/test-table.ts';
import { parseDate, parseDeadline } from './parse-date.ts';

const READ_AT = new Date('2026-03-10T09:00:00Z');

const KINDS = {
  'dates in digits': `
    2026-03-01 => 2026-03-01
    2026-03-01T23:30:00-05:00 => 2026-03-02
    2026-03-01T01:30:00.123+0530 => 2026-02-28
    2026-03-01 18:00:00 UTC => 2026-03-01
    2026/3/1 => 2026-03-01
    20260301 => 2026-03-01
    2026. 03. 01. => 2026-03-01
    1772323200 => 2026-03-01
    1772323200000 => 2026-03-01
    /Date(1772323200000)/ => 2026-03-01
    1.3.2026 => 2026-03-01
    Online seit 01.03.26 => 2026-03-01
    25/02/2026 => 2026-02-25
    2/25/26 => 2026-02-25
    02/02/2026 => 2026-02-02
    25-02-2026 => 2026-02-25
    2/25 => 2026-02-25
    2026년 3월 1일 => 2026-03-01
    3月1日 => 2026-03-01`,
  'dates with the name of the month': `
    March 1st, 2026 => 2026-03-01
    Posted on Sept. 5, 2025 => 2025-09-05
    Sun, 01 Mar 2026 22:00:00 -0800 => 2026-03-02
    Sun, 01 Mar 2026 22:00:00 PST => 2026-03-02
    Sun Mar 01 10:00:00 UTC 2026 => 2026-03-01
    01-Mar-26 => 2026-03-01
    2026-Mar-01 => 2026-03-01
    Mar 11 => 2025-03-11
    Feb 29 => 2024-02-29
    Mar 3 at 10:15 => 2026-03-03
    3. März 2026 => 2026-03-03
    mar. 17 févr. 2026 => 2026-02-17
    Publiée le 4 août 2025 => 2025-08-04
    5 ago 2025 => 2025-08-05
    12 stycznia 2026 => 2026-01-12
    7 февраля => 2026-02-07
    3. maaliskuuta 2026 => 2026-03-03
    2026. március 3. => 2026-03-03
    9 Şubat 2026 => 2026-02-09
    3 tháng 2, 2026 => 2026-02-03`,
  'relative dates': `
    Just posted => 2026-03-10
    PostedToday => 2026-03-10
    Now => 2026-03-10
    an hour ago => 2026-03-10
    less than an hour ago => 2026-03-10
    45m ago => 2026-03-10
    about 10 hours ago => 2026-03-09
    a day ago => 2026-03-09
    Reposted 2 weeks ago => 2026-02-24
    two days ago => 2026-03-08
    3d => 2026-03-07
    2w => 2026-02-24
    1 month ago => 2026-02-10
    1 day 20 hours ago => 2026-03-08
    Posted 3 days ago · Closes 30 March => 2026-03-07
    Posted 3 days ago - 50+ applicants => 2026-03-07
    vor einer Woche => 2026-03-03
    vorgestern => 2026-03-08
    Heute => 2026-03-10
    il y a 2 semaines => 2026-02-24
    Publié hier => 2026-03-09
    avant-hier => 2026-03-08
    hace un día => 2026-03-09
    Hace 12 horas => 2026-03-09
    ontem => 2026-03-09
    3 giorni fa => 2026-03-07
    för 4 dagar sedan => 2026-03-06
    for 2 dage siden => 2026-03-08
    i går => 2026-03-09
    5 päivää sitten => 2026-03-05
    před 3 dny => 2026-03-07
    3 napja => 2026-03-07
    acum 2 zile => 2026-03-08
    4 gün önce => 2026-03-06
    5 дней назад => 2026-03-05
    2 дні тому => 2026-03-08
    неделю назад => 2026-03-03
    πριν από 3 ημέρες => 2026-03-07
    2 hari lalu => 2026-03-08
    3 ngày trước => 2026-03-07
    3 วันที่ผ่านมา => 2026-03-07
    3日前 => 2026-03-07
    2周前 => 2026-02-24
    3일 전 => 2026-03-07
    منذ ٣ أيام => 2026-03-07
    לפני יומיים => 2026-03-08
    3 दिन पहले => 2026-03-07`,
  'texts that give no day of posting': `
    04/05/2026 => none
    2026-02-30 => none
    0001-01-01T00:00:00Z => none
    1970-01-01 => none
    30d+ => none
    more than 2 weeks ago => none
    il y a plus de 30 jours => none
    Hace más de 30 días => none
    30日以上前 => none
    within the last 7 days => none
    a few days ago => none
    Recently => none
    March 2026 => none
    2 years ago => none
    in 3 days => none
    5 days left => none
    Closes 20 March 2026 => none
    Apply by Mar 20 => none
    Start date: 1 April 2026 => none
    Apply now => none
    Apply today => none
    12 month contract => none
    48213 => none`,
};

describe.each(Object.entries(KINDS))('%s', (_, table) => {
  test.each(casesOf(table))('%s gives %s', (text, expected) =>
    expect(parseDate(text, READ_AT) ?? 'none').toBe(expected),
  );
});

test("the page's language settles a slashed date only where it has one order", () => {
  expect(['fr', 'en'].map((language) => parseDate('04/02/2026', READ_AT, language))).toEqual(['2026-02-04', null]);
});

test.each([
  ['Closes 5 January', '2027-01-05'],
  ['5 days left', '2026-03-15'],
  ['Closes tomorrow', '2026-03-11'],
  ['Posted 1 March | Apply by 20 March', '2026-03-20'],
  ['Open until filled', null],
])('the deadline %s is %s', (text, expected) => expect(parseDeadline(text, READ_AT)).toBe(expected));
