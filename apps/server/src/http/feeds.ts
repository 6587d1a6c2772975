import { requireSearch, searchFeed } from '@jobfleet/harvest/searches/index';
import { type Context, checkInput, operations as op } from '@jobfleet/service';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { accessOfRequest } from '../access/guard.ts';
import { sign, type Tokens } from '../access/tokens.ts';
import type { Described } from './openapi.ts';

const ATOM = 'application/atom+xml; charset=utf-8';
const named = op.removeSearch.input;

export const FEED_ROUTES: Described[] = [
  {
    method: 'GET',
    path: '/searches/:name/feed',
    name: 'getFeed',
    summary: "A search's latest matches, as an Atom feed",
    input: named.extend({ key: z.string().optional().describe('opens this feed alone, in place of a token') }),
    status: 200,
    output: [ATOM],
  },
  {
    method: 'GET',
    path: '/searches/:name/feed-link',
    name: 'getFeedLink',
    summary: "The feed's path, with its key if the server needs a token",
    input: named,
    status: 200,
    output: z.object({ path: z.string() }),
  },
];

const nameOf = ({ params }: FastifyRequest): string => checkInput(named, { ...(params as object) }).name;
const purposeOf = (request: FastifyRequest): string => `feed of ${nameOf(request)}`;

/** A feed reader can be given only a URL, so the URL holds a key that is good for nothing else. */
export function addFeeds(app: FastifyInstance, { db }: Context, tokens: Tokens): void {
  app.get('/api/searches/:name/feed', { config: { keyPurpose: purposeOf } }, async (request, reply) =>
    reply.type(ATOM).send(await searchFeed(db, nameOf(request))),
  );
  app.get('/api/searches/:name/feed-link', async (request) => {
    const { name } = await requireSearch(db, nameOf(request));
    const token = accessOfRequest(tokens, request) === 'write' ? tokens.write : tokens.read;
    return {
      path: `/api/searches/${encodeURIComponent(name)}/feed${token ? `?key=${sign(token, purposeOf(request))}` : ''}`,
    };
  });
}
