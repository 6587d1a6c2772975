import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { HttpError } from './problem.ts';

/** Scraped text is shown here, so nothing may run or load but the dashboard's own files. */
const POLICY = [
  "default-src 'self'",
  "img-src 'self' data:",
  "object-src 'none'",
  "frame-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** Serves the built files in `root`, and its index.html at each other path that is neither a file's nor the API's. */
export async function addDashboard(app: FastifyInstance, root: string): Promise<void> {
  await app.register(fastifyStatic, { root, serve: false, cacheControl: false });
  app.get<{ Params: { '*': string } }>('/*', { config: { needs: 'none' } }, (request, reply) => {
    const path = request.params['*'];
    if (/^api(\/|$)/.test(path)) return reply.callNotFound();
    if (!existsSync(join(root, 'index.html')))
      throw new HttpError(404, 'The dashboard has not been built. Run "npm run build"; the API is under /api.');
    // The name of a built asset holds a hash of its content.
    const caching = path.startsWith('assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';
    reply.headers({ 'content-security-policy': POLICY, 'cache-control': caching });
    return reply.sendFile(/^assets\/|^[^/]+\.\w+$/.test(path) ? path : 'index.html');
  });
}
