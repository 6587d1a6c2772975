import { Readable } from 'node:stream';
import { UsageError } from '@jobfleet/core';
import { type Context, Download, perform } from '@jobfleet/service';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ROUTE_LIST } from './routes.ts';

/** An operation has one input: the query, the JSON body and the path's parameters together. */
function inputOf({ query, body = {}, params }: FastifyRequest): object {
  if (typeof body !== 'object' || body === null || Array.isArray(body))
    throw new UsageError('The body must be a JSON object.');
  // A form sends its empty fields too.
  const given = Object.entries(query as object).filter(([, value]) => value !== '');
  return { ...Object.fromEntries(given), ...body, ...(params as object) };
}

/** The stream reads on only as fast as the client does, and is destroyed when the client goes. */
function sendDownload(reply: FastifyReply, { name, stream }: Download): FastifyReply {
  const { contentType, cursor, chunks } = stream;
  reply
    .type(contentType)
    .headers({ 'content-disposition': `attachment; filename="${name}"`, 'jobfleet-cursor': cursor });
  return reply.send(Readable.from(chunks, { objectMode: false }));
}

export function addOperations(app: FastifyInstance, context: Context): void {
  for (const route of ROUTE_LIST) {
    const { method, path, status } = route;
    app.route({
      method,
      url: `/api${path}`,
      async handler(request, reply) {
        const result = await perform(context, route, inputOf(request));
        return result instanceof Download ? sendDownload(reply, result) : reply.code(status).send(result);
      },
    });
  }
}
