import type { Probes } from '@jobfleet/harvest/health/probes';
import type { FastifyInstance } from 'fastify';

/** A supervisor has no token, and learns nothing from health. Metrics need one like any other reading. */
export function addProbes(app: FastifyInstance, probes: Probes): void {
  for (const [path, probe] of Object.entries(probes)) {
    app.get(path, { config: { needs: path === '/metrics' ? 'read' : 'none' } }, async (_, reply) => {
      const { status, type, body } = await probe();
      return reply.code(status).type(type).send(body);
    });
  }
}
