import { mergeJobs } from '@jobfleet/store/jobs/index';
import { savedSearches } from '@jobfleet/store/schema/index';
import { beforeEach, expect, it } from 'vitest';
import { eachTestHasAStore } from '../../../../test/posting-store.ts';
import { requireSearch, saveSearch, showMatches } from './index.ts';

const store = eachTestHasAStore();
const add = (title: string) => store.add('list', { title });

beforeEach(async () => {
  await store.db.delete(savedSearches);
  await saveSearch(store.db, { name: 'cooks', query: { q: 'cook', sort: 'oldest' } });
});

async function shown(options = {}, afterwards = () => {}) {
  const titles: string[] = [];
  const show = async (jobs) => {
    for await (const { title } of jobs) titles.push(title);
    afterwards();
  };
  await showMatches(store.db, await requireSearch(store.db, 'cooks'), show, options);
  return titles;
}

it('keeps for next time what a limit or a failure left unshown', async () => {
  for (const title of ['Head Cook', 'Porter', 'Line Cook']) await add(title);
  await expect(shown({}, () => JSON.parse('the disk is full'))).rejects.toThrow();
  expect(await shown({ limit: 1 })).toEqual(['Head Cook']);
  expect(await shown()).toEqual(['Line Cook']);
  expect(await shown()).toEqual([]);
  expect(await shown({ all: true })).toEqual(['Head Cook', 'Line Cook']);
});

it('shows an old job that comes to match, but not a shown one that is merged into another', async () => {
  const [oldest, edited, first] = [await add('Porter'), await add('Waiter'), await add('Head Cook')];
  expect(await shown()).toEqual(['Head Cook']);
  await store.update(oldest, { row: { title: 'Cook' } });
  await mergeJobs(store.db, [oldest, first]);
  await store.update(edited, { row: { title: 'Grill Cook' } });
  expect(await shown()).toEqual(['Grill Cook']);
});

it.each([
  [{ name: 'cooks' }, /already a search/],
  [{ name: '../x' }, /name is up to 64/],
  [{ query: { minPay: 1 } }, /one currency/],
  [{ webhook: 'ftp://127.0.0.1/hook' }, /only http and https/],
])('refuses to save %j', async (search, message) => {
  await expect(saveSearch(store.db, { name: 'new', query: {}, ...search })).rejects.toThrow(message);
});
