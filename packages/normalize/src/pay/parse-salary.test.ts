import { describe, expect, test } from 'vitest';
import { casesOf } from '../text/test-table.ts';
import { parseSalary, salaryFromParts } from './parse-salary.ts';
import { salaryInDescription } from './salary-in-description.ts';

const brief = (pay) =>
  pay ? [pay.min, pay.max, pay.currency, pay.period].map((part) => part ?? '_').join(' ') : 'none';

const KINDS = {
  'grouping styles': `
    €38.000 - €47.000 => 38000 47000 EUR year
    €52.000,00 => 52000 52000 EUR year
    67,5k => 67500 67500 _ _
    CHF 110'000 - 130'000 pro Jahr => 110000 130000 CHF year
    € 2.950,- tot € 3.900,- bruto p/m => 2950 3900 EUR month
    ₹12,50,000 per annum => 1250000 1250000 INR year
    Rs. 18,000/- per month => 18000 18000 INR month
    45 000,50 € par an => 45000.5 45000.5 EUR year
    $85, 000 - $95, 000 => 85000 95000 USD year
    $1.2M - $1.5M a year => 1200000 1500000 USD year
    $ 1.800.000 a $ 2.400.000 COP mensual => 1800000 2400000 COP month
    ١٢٠٠٠ ر.س شهريا => 12000 12000 SAR month
    $19.2308 per hour => 19.23 19.23 USD hour
    52000 => 52000 52000 _ _
    50000-60000 => 50000 60000 _ _`,
  'open ends': `
    $90,000+ => 90000 _ USD year
    $28+/hr => 28 _ USD hour
    $28/hr+ => 28 _ USD hour
    £42,000+ per annum => 42000 _ GBP year
    £42,000 + benefits => 42000 42000 GBP year
    $120k+equity => 120000 120000 USD year
    Starting at $18.50/hour => 18.5 _ USD hour
    Salaris tot € 5.100 per maand => _ 5100 EUR month
    Up to $31 an hour => _ 31 USD hour
    Salary up to £48k plus car => _ 48000 GBP year
    bis zu 75.000 € => _ 75000 EUR year
    Mindestgehalt: € 2.800 brutto monatlich => 2800 _ EUR month
    Jusqu’à 55 k€ => _ 55000 EUR year
    À partir de 12,50 € par heure => 12.5 _ EUR hour
    Até R$ 4.000 => _ 4000 BRL _
    A partir de R$ 2.500,00 por mês => 2500 _ BRL month
    до 90 000 руб. => _ 90000 RUB _
    от 1 500 $ => 1500 _ USD _
    月給28万円以上 => 280000 _ JPY month
    月給28万円～ => 280000 _ JPY month
    Minimum salary of £31,000 => 31000 _ GBP year
    $0 - $70,000 => _ 70000 USD year
    ~$150k => 150000 150000 USD year
    c. £55,000 => 55000 55000 GBP year`,
  ranges: `
    $80-100,000 => 80000 100000 USD year
    80k-95 USD => 80000 95000 USD year
    USD 100,000.00 - 125,000.00 per year => 100000 125000 USD year
    $120,000—$150,000 USD => 120000 150000 USD year
    120000 USD - 150000 USD => 120000 150000 USD year
    USD $88,000.00 - USD $99,000.00 /Yr. => 88000 99000 USD year
    $318K – $401K => 318000 401000 USD year
    Between £32,000 and £36,000 => 32000 36000 GBP year
    Min: $50,000 Max: $70,000 => 50000 70000 USD year
    Minimum $60,000 Midpoint $75,000 Maximum $90,000 => 60000 90000 USD year
    $61,000 (min) - $82,000 (max) => 61000 82000 USD year
    $22.00/hr - $27.50/hr => 22 27.5 USD hour
    $25/hr - $52,000/yr => 25 25 USD hour
    zwischen 55.000 und 65.000 Euro => 55000 65000 EUR year
    Entre 35 000 € et 42 000 € brut annuel => 35000 42000 EUR year
    45-55K€ => 45000 55000 EUR year
    45K€ / 55K€ => 45000 55000 EUR year
    tra 28.000 e 32.000 euro lordi annui => 28000 32000 EUR year
    tussen de €3.200 en €4.100 per maand => 3200 4100 EUR month
    od 12 000 do 16 000 PLN netto/mies. => 12000 16000 PLN month
    Band 6: £37,338 to £44,962 a year pro rata => 37338 44962 GBP year
    Grade 7 - £39,000 - £45,000 => 39000 45000 GBP year
    $95,000 through $105,000 => 95000 105000 USD year
    £30k - £35k (OTE £60k) => 30000 35000 GBP year
    $70,000 base + $20,000 commission => 70000 70000 USD year
    Pay including bonus is $190,000 - $230,000 => 190000 230000 USD year
    $5,000 signing bonus, $88,000 salary => 88000 88000 USD year`,
  'multipliers of many languages': `
    6-9 LPA => 600000 900000 INR year
    ₹8L - ₹14L per year => 800000 1400000 INR year
    80 Lacs - 1.2 Cr P.A. => 8000000 12000000 INR year
    50,000-2.5 Lacs PA => 50000 250000 INR year
    INR 5 lakhs => 500000 500000 INR _
    年収 450万円 〜 700万円 => 4500000 7000000 JPY year
    月給25万5,000円～32万円 => 255000 320000 JPY month
    年収400～600万円 => 4000000 6000000 JPY year
    日給12,000円 => 12000 12000 JPY day
    ¥6M - ¥9M per year => 6000000 9000000 JPY year
    8千-1.2万元/月 => 8000 12000 CNY month
    300-400元/天 => 300 400 CNY day
    15-25K·14薪 => 15000 25000 _ _
    月薪 NT$45,000 ~ 60,000 => 45000 60000 TWD month
    연봉 4,000만원 ~ 5,500만원 => 40000000 55000000 KRW year
    월 280만원 이상 => 2800000 _ KRW month
    Rp 8 jt - 12 jt per bulan => 8000000 12000000 IDR month
    15 - 25 triệu VND/tháng => 15000000 25000000 VND month
    R$ 8 mil a R$ 10 mil => 8000 10000 BRL _
    12-15 tys. zł => 12000 15000 PLN _
    60 T€ - 70 T€ => 60000 70000 EUR year`,
  currencies: `
    $95,000 - $110,000 CAD => 95000 110000 CAD year
    Salary (CAD): $72,000 => 72000 72000 CAD year
    NZ$38 per hour => 38 38 NZD hour
    HK$35,000 => 35000 35000 HKD _
    25 $ à 30 $ de l’heure => 25 30 USD hour
    38 000 kr/mån => 38000 38000 _ month
    kr 650 000 - 780 000 per år => 650000 780000 _ year
    NOK 700 000 => 700000 700000 NOK _
    3 400–4 200 €/kk => 3400 4200 EUR month
    bruttó 800 000 Ft/hó => 800000 800000 HUF month
    6.000 - 8.000 lei net/lună => 6000 8000 RON month
    45.000 TL - 60.000 TL aylık => 45000 60000 TRY month
    30 000 – 45 000 грн => 30000 45000 UAH _
    S/ 3,500 mensual => 3500 3500 PEN month
    ₦450,000 monthly => 450000 450000 NGN month
    KSh 80,000 - 120,000 => 80000 120000 KES _
    ฿30,000 - ฿45,000 per month => 30000 45000 THB month
    PHP 40,000 - 55,000 a month => 40000 55000 PHP month
    R 20 000 - R 25 000 pm => 20000 25000 ZAR month
    a $64,000 salary => 64000 64000 USD year`,
  periods: `
    $21.75/hr => 21.75 21.75 USD hour
    £13.50ph => 13.5 13.5 GBP hour
    £500 - £550 p/d outside IR35 => 500 550 GBP day
    £27,500 pa => 27500 27500 GBP year
    £27,500 => 27500 27500 GBP _
    £2,100 pcm => 2100 2100 GBP month
    Hourly rate: $45-$55 => 45 55 USD hour
    Day rate £400 => 400 400 GBP day
    Monthly salary of €4,200 => 4200 4200 EUR month
    Stundenlohn 15,20 € => 15.2 15.2 EUR hour
    16,00 €/Std. => 16 16 EUR hour
    140-180 zł/h + VAT => 140 180 PLN hour
    1 100 - 1 400 PLN netto (+VAT) / dzień => 1100 1400 PLN day
    24.000€ - 28.000€ Bruto/año => 24000 28000 EUR year
    24.000 € b/a => 24000 24000 EUR year
    Annuel de 26000,00 Euros à 29000,00 Euros sur 12 mois => 26000 29000 EUR year
    £26,000 for 37.5 hours per week => 26000 26000 GBP _
    40 hours per week, $19 per hour => 19 19 USD hour
    $24,000 with an annual bonus => 24000 24000 USD _
    £41,000 - £46,000 per annum Bonus, Pension => 41000 46000 GBP year
    $2,400 biweekly => 2400 2400 USD _
    $2,400 bi-weekly => 2400 2400 USD _
    $20 - $24 paid weekly => 20 24 USD _
    $52.00 Per Hour (Employer est.) => 52 52 USD hour
    25-30/hour => 25 30 _ hour`,
  'texts that state no pay': `
    Depends on experience => none
    Not disclosed => none
    $0 => none
    $0.00 - $0.00 per hour => none
    401k with 4% match => none
    403(b) retirement plan => none
    We have raised $120M from leading investors => none
    Backed by $18 million in seed funding => none
    $2B+ in annual payments => none
    $1,500 annual learning budget => none
    $100 monthly wellness stipend => none
    Tuition reimbursement up to $5,250 per year => none
    Up to $10,000 in relocation assistance => none
    Referral bonus of £1,000 => none
    Life insurance of $50,000 => none
    $75/month phone stipend => none
    Manage a portfolio of $500k accounts => none
    Tickets restaurant 9 € par jour => none
    50 € Gutschein pro Monat => none
    Vale refeição R$ 35,00 por dia => none
    0.1% - 0.5% equity => none
    25 days holiday => none
    37.5 hours per week => none
    Over 5,000 employees => none
    Founded in 2014 => none
    Summer 2027 => none
    TV-L E13 => none
    PHP 8 developer => none
    Level 4 => none
    $900 home office setup => none
    $40 per month for internet => none
    Forfait mobilité de 400€ par an => none
    Our town gave us $80,000 last spring => none
    Call 555-123-4567 => none
    12.03.2026 => none`,
};

describe.each(Object.entries(KINDS))('%s', (_, table) => {
  test.each(casesOf(table))('%s gives %s', (text, expected) => expect(brief(parseSalary(text))).toBe(expected));
});

test("the job's country settles a shared sign, and never overrules a code", () => {
  expect(parseSalary('$90,000', 'CA').currency).toBe('CAD');
  expect(parseSalary('$90,000 USD', 'CA').currency).toBe('USD');
  expect(parseSalary('40 000 kr', 'SE').currency).toBe('SEK');
  expect(brief(parseSalary('$40,000', 'MX'))).toBe('40000 40000 _ _');
});

test.each([
  [{ min: 21.75, max: 21.75, currency: 'usd', period: 'per-hour-wage' }, '21.75 21.75 USD hour'],
  [{ min: 90000, max: 70000, currency: '€', period: '1 YEAR' }, '70000 90000 EUR year'],
  [{ min: 4000, max: 0, currency: 'MKD', period: 'MONTHLY' }, '4000 _ MKD month'],
  [{ min: 3000, max: 3500, currency: 'USD', period: '2 WEEKS' }, '3000 3500 USD _'],
  [{ min: 3000, currency: 'USD', period: 'bi-week-salary' }, '3000 _ USD _'],
  [{ min: 0, max: 0, currency: 'USD' }, 'none'],
])('pay in numbers %o gives %s', (pay, expected) => expect(brief(salaryFromParts(pay, null, null))).toBe(expected));

test.each([
  [
    'We raised $50M. Enjoy a 401(k) and $500 for books.\n\nThe pay range is $98,000 - $120,000. Apply now.',
    '98000 120000 USD year',
  ],
  ['**Annual Salary Range**\n\n$24,000—$28,000 USD', '24000 28000 USD year'],
  ['### Compensation\n\n- $31.50 per hour\n- Dental', '31.5 31.5 USD hour'],
  ['Wir bieten ein Jahresgehalt von 58.000 € bis 66.000 €.', '58000 66000 EUR year'],
  ['In addition to equity, the base salary for this role in the U.S. is $150,000.', '150000 150000 USD year'],
  ['The range for this role, not including bonus or equity, is $130,000 - $160,000.', '130000 160000 USD year'],
  ['Our plans start at $29 per month, and we serve a $4B market.', 'none'],
  ['You will close contracts of $50,000 - $250,000.', 'none'],
  ['You will manage projects from €50,000 to €500,000.', 'none'],
  ['Competitive salary and a $2,000 yearly learning stipend.', 'none'],
  ['Competitive pay, and $1,200 per year for conferences.', 'none'],
  ['Paid parental leave and up to $20,000 for fertility care.', 'none'],
  ['Our customers earn up to $30,000 a year on our platform.', 'none'],
])('the description %j gives %s', (markdown, expected) =>
  expect(brief(salaryInDescription(markdown, null))).toBe(expected),
);
