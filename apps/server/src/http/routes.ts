import { type Operation, operations as op } from '@jobfleet/service';

/** Under /api. A read-only token may use exactly the GET routes. */
export const ROUTES = {
  'GET /jobs': op.searchJobs,
  'GET /jobs/facets': op.countJobs,
  'GET /jobs/export': op.exportJobs,
  'POST /jobs/merge': op.mergeJobs,
  'GET /jobs/:id': op.getJob,
  'POST /jobs/:id/split': op.splitJob,
  'GET /changes': op.listChanges,
  'GET /aliases': op.listAliases,
  'PUT /aliases/:alias': op.setAlias,
  'DELETE /aliases/:alias': op.removeAlias,

  'POST /preview': op.preview,
  'GET /sources': op.listSources,

  'GET /runs': op.listRuns,
  'POST /runs': op.collect,
  'GET /runs/:id': op.getRun,
  'GET /runs/:id/page': op.getKeptPage,
  'POST /runs/:id/resume': op.resumeRun,
  'POST /runs/:id/cancel': op.cancelRun,

  'GET /extractors': op.listExtractors,
  'GET /extractors/export': op.exportExtractors,
  'POST /extractors/import': op.importExtractors,
  'GET /extractors/:id': op.getExtractor,
  'PATCH /extractors/:id': op.pinExtractor,
  'GET /extractors/:id/diff': op.diffExtractor,
  'POST /extractors/:id/preview': op.previewExtractor,
  'POST /extractors/:id/versions': op.saveExtractor,
  'POST /extractors/:id/rollback': op.rollBackExtractor,
  'POST /extractors/:id/forget': op.forgetExtractor,

  'GET /overview': op.getOverview,
  'GET /overview/history': op.getHistory,
};

/** These answer as soon as the work is under way. */
const STARTS_WORK: Operation[] = [op.collect, op.resumeRun];

const NAMES = new Map<Operation, string>(Object.entries(op).map(([name, operation]) => [operation, name]));

export const ROUTE_LIST = Object.entries<Operation>(ROUTES).map(([route, operation]) => {
  const [method, path] = route.split(' ') as [string, string];
  const status = STARTS_WORK.includes(operation) ? 202 : operation.output ? 200 : 204;
  return { ...operation, name: NAMES.get(operation) as string, method, path, status };
});
