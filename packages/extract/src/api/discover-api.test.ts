import { makeJobs } from '@jobfleet/practice';
import { expect, test } from 'vitest';
import { checkPage, replay } from '../index.ts';
import { withoutCredentials } from './credentials.ts';
import { discoverApi } from './discover-api.ts';
import { isPastEnd } from './follow-api.ts';

const SITE = 'https://acme.test';
const JOBS = makeJobs(30).map(({ id, title, location }) => ({ id: Number(id), title, location }));
const from = (offset: number, count = 10) => JOBS.slice(offset, offset + count);
const shown = (jobs) => jobs.map(({ id, title, location }) => ({ title, location, url: `${SITE}/job/${id}` }));
const get = (path: string) => ({ url: SITE + path });
const query = ({ url }, name: string) => new URL(url).searchParams.get(name);
const cards = (jobs) =>
  jobs
    .map(
      ({ id, title, location }) =>
        `<li class="job"><a href="job/${id}">${title}</a><span class="location">${location}</span></li>`,
    )
    .join('');

function sender(answer) {
  return async (request) => ({
    request,
    url: request.url,
    status: 200,
    headers: {},
    text: JSON.stringify(answer(request)),
  });
}

async function discover(answer, first, second, send = sender(answer)) {
  const sighted = async (request, offset) => ({
    rows: shown(from(offset)),
    replies: request ? [await sender(answer)(request)] : [],
  });
  const watched = {
    page: `${SITE}/careers`,
    first: await sighted(first, 0),
    second: second && (await sighted(second, 10)),
  };
  return (await discoverApi(watched, send))?.extractor;
}

async function readAll(extractor, answer) {
  const urls: string[] = [];
  for (let request = extractor.api.request, calls = 0; calls < 10; calls++) {
    const reply = await sender(answer)(request);
    if (isPastEnd(extractor.api, reply)) return urls;
    const read = replay(extractor, reply);
    expect(checkPage(extractor, read)).toBeNull();
    urls.push(...read.rows.map(({ url }) => url));
    if (read.end) return urls;
    [request] = read.next;
  }
}

const STYLES = {
  'a page number from 0 that the first call leaves out': [
    (request) => ({ jobs: from(10 * Number(query(request, 'p'))) }),
    get('/api?size=10&_=1700000000001'),
    get('/api?size=10&p=1&_=1700000000002'),
  ],
  'a page number in the path': [
    ({ url }) => from(10 * (url.split('/').pop() - 1)),
    get('/api/2/jobs/1'),
    get('/api/2/jobs/2'),
  ],
  'an offset in a JSON body, with the first rows in the page': [
    ({ body }) => ({ total: 30, hits: from(JSON.parse(body).paging.from) }),
    undefined,
    { ...get('/search'), method: 'POST', body: '{"paging":{"from":10,"size":10}}' },
  ],
  "the last row's id": [
    (request) => from(JOBS.findIndex(({ id }) => id === Number(query(request, 'after'))) + 1),
    get('/api'),
    get(`/api?after=${JOBS[9].id}`),
  ],
  'a token within JSON in the query': [
    (request) => {
      const offset = Number(JSON.parse(query(request, 'variables')).pageToken?.slice(1) ?? 0);
      return { data: { jobs: from(offset), nextPageToken: offset < 20 ? `t${offset + 10}` : undefined } };
    },
    get('/graphql?variables={}'),
    get('/graphql?variables={"pageToken":"t10"}'),
  ],
  'a form, for HTML within JSON': [
    ({ body }) => ({ ok: true, html: cards(from(10 * (new URLSearchParams(body).get('page') - 1))) }),
    undefined,
    { ...get('/admin/ajax'), method: 'POST', body: 'action=jobs&page=2&nonce=a1b2' },
  ],
};

test.each(Object.keys(STYLES))('an API that is paged by %s is read to its end', async (style) => {
  const [answer, first, second] = STYLES[style];
  expect(await readAll(await discover(answer, first, second), answer)).toEqual(shown(JOBS).map(({ url }) => url));
});

test('an API is not used if it gives plain requests other rows, or holds rows that the page hides', async () => {
  const paged = (request) => from(Number(query(request, 'offset')));
  expect(
    await discover(
      paged,
      get('/api?offset=0'),
      get('/api?offset=10'),
      sender(() => from(0)),
    ),
  ).toBeUndefined();
  expect(await discover(() => JOBS, get('/api'), undefined)).toBeUndefined();
});

test('a list that outgrows its one call is not taken to have ended', async () => {
  const extractor = await discover(() => from(0), get('/api?limit=14'), undefined);
  const ends = async (count: number) =>
    replay(extractor, await sender(() => from(0, count))(extractor.api.request)).end;
  expect([await ends(13), await ends(14)]).toEqual([true, false]);
});

test('credentials are taken out of every part of a request', () => {
  const headers = {
    accept: 'application/json',
    cookie: 'a=b',
    'x-tenant': 'acme',
    'x-who': 'a81f0c9e77d24b1c',
    'x-api-key': 'k',
  };
  const body = '{"author":"Ann","pageToken":"t2","auth":{"user":"ann"},"id":"eyJhbGc.eyJzdWI.sig"}';
  expect(
    withoutCredentials({ url: 'https://ann:pw@acme.test/api?q=cook&access_token=t', method: 'POST', headers, body }),
  ).toEqual({
    url: 'https://acme.test/api?q=cook',
    method: 'POST',
    headers: { accept: 'application/json', 'x-tenant': 'acme' },
    body: '{"author":"Ann","pageToken":"t2","auth":{}}',
  });
});
