import { escapeHtml } from './html.ts';
import * as words from './job-words.ts';
import { cycle, type Random, seededRandom } from './random.ts';

export interface PracticeJob {
  /** Digits. */
  id: string;
  title: string;
  company: string;
  /** "Dublin, Ireland". */
  location: string;
  city: string;
  /** ISO 3166-1 alpha-2. */
  country: string;
  department: string;
  type: (typeof words.JOB_TYPES)[number];
  /** A year's pay. */
  pay: { min: number; max: number; currency: string; text: string };
  /** YYYY-MM-DD. */
  date: string;
  /** HTML. */
  description: string;
}

export interface JobOptions {
  seed?: number;
  /** Named after the seed unless given. */
  company?: string;
  /** Descriptions grow to about this size. */
  descriptionBytes?: number;
  /** Jobs are dated in the 60 days up to this one. */
  today?: Date;
}

/** Well below the number of distinct titles and places, so that drawing a new pair stays quick. */
const MOST_JOBS = 50_000;
const DAY_MS = 86_400_000;
const ROLES = Object.entries(words.ROLES_BY_DEPARTMENT).flatMap(([department, roles]) =>
  roles.map((role) => ({ department, role })),
);

/** An invented name; each seed has its own. Once the words run out, names get a number. */
export function companyName(seed: number): string {
  const [starts, endings, trades] = words.COMPANY_PARTS;
  const round = Math.floor(seed / (starts.length * endings.length));
  const name = `${cycle(starts, seed)}${cycle(endings, seed)} ${cycle(trades, seed + round)}`;
  return round < trades.length ? name : `${name} ${seed}`;
}

function drawPay(random: Random, thousands: number, currency: string): PracticeJob['pay'] {
  const min = (thousands + random.below(10)) * 1000;
  const max = min + (8 + random.below(15)) * 1000;
  const amount = (value: number) => `${words.CURRENCY_SIGNS[currency]}${value / 1000},000`;
  return { min, max, currency, text: `${amount(min)} – ${amount(max)} a year` };
}

function drawDescription(random: Random, opening: string, bytes: number): string {
  let duties = '';
  for (let count = 0; count < 4 || duties.length < bytes - 300; count++)
    duties += `<li>${random.pick(words.DUTIES)} ${random.pick(words.SUBJECTS)}.</li>`;
  const benefits = random.shuffle(words.BENEFITS).slice(0, 3);
  return `<p>${escapeHtml(opening)}</p><h2>What you will do</h2><ul>${duties}</ul><h2>What we offer</h2><ul>${benefits.map((benefit) => `<li>${benefit}</li>`).join('')}</ul>`;
}

/** The same seed gives the same jobs, and a greater count only adds to them. No two share a title and a place. */
export function makeJobs(count: number, options: JobOptions = {}): PracticeJob[] {
  if (count > MOST_JOBS) throw new RangeError(`One company has at most ${MOST_JOBS} jobs; use several seeds.`);
  const { seed = 1, company = companyName(seed), descriptionBytes = 0, today = new Date('2026-12-18') } = options;
  const random = seededRandom(seed);
  const jobs = new Map<string, PracticeJob>();
  let id = (seed + 10) * 1_000_000;
  while (jobs.size < count) {
    const { department, role } = random.pick(ROLES);
    const level = random.pick(words.LEVELS);
    const title = `${level.prefix}${role}${random.below(3) ? `, ${random.pick(words.TEAMS)}` : ''}`;
    const { city, country, countryName, currency } = random.pick(words.CITIES);
    const key = `${title}\n${city}`;
    if (jobs.has(key)) continue;
    id += 1 + random.below(19);
    jobs.set(key, {
      id: String(id),
      title,
      company,
      location: `${city}, ${countryName}`,
      city,
      country,
      department,
      type: random.pick(words.JOB_TYPES),
      pay: drawPay(random, level.pay, currency),
      date: new Date(today.getTime() - random.below(60) * DAY_MS).toISOString().slice(0, 10),
      description: drawDescription(random, `Join ${company} in ${city} as our next ${title}.`, descriptionBytes),
    });
  }
  return [...jobs.values()];
}
