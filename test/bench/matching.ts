/**
 * What it costs to store, match and conclude one posting, as the store and an employer grow.
 * Run: npx tsx test/bench/matching.ts [scale]
 */
import { parseAmount, type Row, readSettings } from '@jobfleet/core';
import { openStore, transaction } from '@jobfleet/store';
import { sql } from 'drizzle-orm';
import { PostingWriter } from '../posting-writer.ts';
import { startPostgres } from '../services/index.ts';

const BATCH = 500;
const SAMPLE = 2000;
const LEVELS = ['', 'Senior', 'Lead', 'Trainee'];
const TRADES = ['Hull', 'Pipe', 'Crane', 'Deck', 'Engine', 'Paint', 'Cable', 'Dock', 'Sail', 'Boiler'];
const ROLES = ['Welder', 'Fitter', 'Planner', 'Buyer', 'Rigger', 'Inspector', 'Surveyor', 'Driver', 'Clerk', 'Painter'];
/** Every title of a large employer recurs in this many yards, so its role blocks are large but still compared. */
const YARDS = 50;

const scale = parseAmount(process.argv[2] ?? '1', 'scale');
const scaled = (count: number): number => Math.ceil((count * scale) / BATCH) * BATCH;
const writer = new PostingWriter();

function vacancy(employer: number, n: number): Row {
  const title = `${LEVELS[Math.floor(n / 100) % 4]} ${TRADES[Math.floor(n / 10) % 10]} ${ROLES[n % 10]}`;
  return { title, company: `Shipyard ${employer}`, location: `Yard ${Math.floor(n / 400) % YARDS}` };
}

async function write(sourceName: string, from: number, count: number, rowOf: (n: number) => Row): Promise<void> {
  const source = await writer.source(sourceName);
  const rows = Array.from({ length: count }, (_, n) => rowOf(from + n));
  await transaction(writer.db, (tx) => writer.insert(tx, source, rows));
}

function writeOwn(employer: number, from = 0): Promise<void> {
  const url = (n: number): string => `https://boards.greenhouse.io/yard/jobs/${employer * 100_000 + n}`;
  return write(`greenhouse:yard${employer}`, from, BATCH, (n) => ({ ...vacancy(employer, n), url: url(n) }));
}

function writeCopies(employer: number, from = 0): Promise<void> {
  const url = (n: number): string => `https://board.example/jobs/${employer * 100_000 + n}`;
  return write('https://board.example/', from, BATCH, (n) => ({ ...vacancy(employer, n), url: url(n) }));
}

async function microsecondsEach(writeBatch: (batch: number) => Promise<void>): Promise<number> {
  const start = performance.now();
  for (let batch = 0; batch < SAMPLE / BATCH; batch++) await writeBatch(batch);
  return Math.round(((performance.now() - start) * 1000) / SAMPLE);
}

/** Times new postings, and then copies of them with no id in common, each of which must merge. */
async function measure(store: string, where: (batch: number) => [employer: number, from: number]) {
  await writer.db.execute(sql`vacuum analyze`);
  const stored = await writer.db.$count(sql`jobfleet.jobs`);
  const fresh = await microsecondsEach((batch) => writeOwn(...where(batch)));
  const copies = await microsecondsEach((batch) => writeCopies(...where(batch)));
  const added = (await writer.db.$count(sql`jobfleet.jobs`)) - stored;
  if (added !== SAMPLE) throw new Error(`${SAMPLE} vacancies and their copies became ${added} jobs.`);
  return { store, jobs: stored, 'µs a new posting': fresh, 'µs a copy': copies };
}

async function run(): Promise<void> {
  const results = [];
  let employers = 0;
  const fillTo = async (jobs: number): Promise<void> => {
    while (employers * BATCH < jobs) await writeOwn(++employers);
  };
  const measureNewEmployers = async (store: string) => {
    const first = employers + 1;
    employers += SAMPLE / BATCH;
    return measure(store, (batch) => [first + batch, 0]);
  };

  await measureNewEmployers('warming up');
  await fillTo(scaled(10_000));
  results.push(await measureNewEmployers('small'));
  await fillTo(scaled(1_000_000));
  results.push(await measureNewEmployers('large'));

  const own = 20_000 - SAMPLE;
  for (let from = 0; from < own; from += BATCH) await writeOwn(0, from);
  results.push(await measure('one employer of 20,000', (batch) => [0, own + batch * BATCH]));
  console.table(results);
}

const postgres = await startPostgres({ durable: true });
try {
  const store = await openStore({ ...readSettings({}), fleet: { databaseUrl: postgres.url, redisUrl: '' } });
  writer.db = store.db;
  await run().finally(() => store.close());
} finally {
  await postgres.stop();
}
