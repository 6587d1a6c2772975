import { STATUS_CODES } from 'node:http';
import { ConflictError, messageOf, NotFoundError, UsageError } from '@jobfleet/core';
import { toPageError } from '@jobfleet/harvest/page/page-error';
import { InvalidInput } from '@jobfleet/service';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';

export const problemSchema = z
  .object({
    type: z.literal('about:blank'),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe('the cause and the next step, for a person'),
    errors: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
    reason: z.string().optional().describe('why a site could not be read, as a stop reason'),
  })
  .meta({ id: 'Problem', description: 'Problem details (RFC 9457)' });

export type Problem = z.output<typeof problemSchema>;

export class HttpError extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
  ) {
    super(message);
  }
}

function explain(error: unknown): Omit<Problem, 'type' | 'title'> {
  const detail = messageOf(error);
  if (error instanceof InvalidInput) return { status: 400, detail, errors: error.faults };
  if (error instanceof NotFoundError) return { status: 404, detail };
  if (error instanceof ConflictError) return { status: 409, detail };
  if (error instanceof UsageError) return { status: 400, detail };
  const { reason } = toPageError(error);
  if (reason !== 'internal_error') return { status: 422, detail, reason };
  const { statusCode: status = 500 } = error as { statusCode?: number };
  if (status === 415) return { status, detail: 'Send the body as application/json.' };
  // Our own failures may name addresses and tables, which are for the operator.
  return status < 500
    ? { status, detail }
    : { status: 500, detail: "jobfleet failed. The server's log has the cause." };
}

export function problemOf(error: unknown): Problem {
  const explained = explain(error);
  return { type: 'about:blank', title: STATUS_CODES[explained.status] ?? 'Error', ...explained };
}

export function sendProblem(reply: FastifyReply, problem: Problem): FastifyReply {
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  // The route may have set these for the file that it meant to send.
  reply.removeHeader('content-disposition').header('cache-control', 'no-store');
  return reply.code(problem.status).type('application/problem+json').send(problem);
}
