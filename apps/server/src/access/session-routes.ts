import { VERSION } from '@jobfleet/core';
import { type Context, checkInput } from '@jobfleet/service';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Described } from '../http/openapi.ts';
import { HttpError } from '../http/problem.ts';
import { accessOfRequest } from './guard.ts';
import { ENDED_SESSION, sessionCookie } from './session-cookie.ts';
import { type Access, accessOf, hasToken, type Tokens } from './tokens.ts';

export const sessionSchema = z.object({
  access: z.enum(['none', 'read', 'write']),
  tokenRequired: z.boolean(),
  server: z
    .object({ version: z.string(), mode: z.enum(['embedded', 'fleet']), allowHosts: z.array(z.string()) })
    .nullable()
    .describe('null until the caller has access'),
});

const signInSchema = z.strictObject({ token: z.string() });

const session = { path: '/session', input: z.object({}), status: 200, output: sessionSchema };

export const SESSION_ROUTES: Described[] = [
  { ...session, method: 'GET', name: 'getSession', summary: 'What the caller may do' },
  { ...session, method: 'POST', name: 'signIn', summary: 'Trade a token for a cookie', input: signInSchema },
  { ...session, method: 'DELETE', name: 'signOut', summary: 'Drop the cookie', status: 204, output: undefined },
];

export function addSessionRoutes(app: FastifyInstance, context: Context, tokens: Tokens): void {
  const open = { config: { needs: 'none' } } as const;
  const server = { version: VERSION, mode: context.engine.store.mode, allowHosts: context.settings.allowHosts };
  function sessionOf(access: Access): z.output<typeof sessionSchema> {
    return { access, tokenRequired: hasToken(tokens), server: access === 'none' ? null : server };
  }

  app.get('/api/session', open, (request) => sessionOf(accessOfRequest(tokens, request)));
  app.post('/api/session', { ...open, bodyLimit: 4096 }, (request, reply) => {
    const token = checkInput(signInSchema, request.body).token.trim();
    const access = accessOf(tokens, token);
    if (access === 'none') throw new HttpError(401, "That is not one of this server's tokens.");
    reply.header('set-cookie', sessionCookie(token, request.headers.origin?.startsWith('https:') ?? false));
    return sessionOf(access);
  });
  app.delete('/api/session', open, (_, reply) => reply.header('set-cookie', ENDED_SESSION).code(204).send());
}
