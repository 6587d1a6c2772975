import { expect, test } from 'vitest';
import { eachTestHasAStore } from '../../../../test/posting-store.ts';
import { useFile } from '../../../../test/user-files.ts';
import { readList } from './read-list.ts';
import { resolveTargets } from './resolve-targets.ts';

const store = eachTestHasAStore();

async function resolveList(content) {
  const list = await readList({ path: await useFile('list.csv', content) });
  const { requests, refused } = await resolveTargets(store.db, list.targets);
  return {
    names: requests.map(({ source }) => source.name),
    refused: [...list.refused, ...refused].map(({ message }) => message),
  };
}

test('a plain list holds URLs, domains and names, and keeps the commas in them', async () => {
  const list =
    '# Ours\nTarget\nNorvik, Inc.\n\nWWW.Tallow.com\nJ.Brack\nhttps://quillon.example/jobs?in=a,b\njobs.lever.co/norvik';
  expect(await resolveList(list)).toEqual({
    names: ['name:target', 'name:norvik', 'tallow.com', 'name:jbrack', 'quillon.example/jobs?in=a,b', 'lever:norvik'],
    refused: [],
  });
  expect((await resolveList('lever:norvik')).names).toEqual(['lever:norvik']);
});

test('spellings of one board are one source, with the first name and all the tags', async () => {
  await resolveList(`NAME;Website;Careers URL;Tags;Id
Norvik A/S;norvik.example;https://boards.greenhouse.io/Norvik;b, a;17.0
Norvik;;job-boards.greenhouse.io/norvik/jobs/12;c`);
  await resolveList('https://boards.greenhouse.io/norvik');
  const { requests } = await resolveTargets(store.db, [{ text: 'greenhouse:norvik' }]);
  expect(requests[0].source).toMatchObject({ company: 'Norvik A/S', listId: '17', tags: ['a', 'b', 'c'] });
});

test('a table without a header may have its name and its URL in either order', async () => {
  const { names } = await resolveList('Norvik,norvik.example\ntallow.example,Tallow');
  const { requests } = await resolveTargets(store.db, [{ text: 'tallow.example' }]);
  expect([names, requests[0].source.company]).toEqual([['norvik.example', 'tallow.example'], 'Tallow']);
});

test('what is no target is refused by its line, and stops no other', async () => {
  expect(await resolveList('ftp://norvik.example\nsam@norvik.example\n見本株式会社\nothers.csv\nNorvik')).toEqual({
    names: ['name:norvik'],
    refused: [
      /line 1: .*not an http/,
      /line 2: .*not a URL/,
      /line 3: No board can be guessed/,
      /line 4: .*--from/,
    ].map((text) => expect.stringMatching(text)),
  });
});
