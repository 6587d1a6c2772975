export * as faults from './faults.ts';
export * from './handler.ts';
export * from './html.ts';
export { jobPath } from './listing/addresses.ts';
export * from './listing/design.ts';
export * from './listing/listing-site.ts';
export * from './make-jobs.ts';
export * from './random.ts';
export { type LoggedRequest, type Served, type ServeOptions, serve } from './serve.ts';
