export * from './handler.ts';
export * from './html.ts';
export * from './make-jobs.ts';
export * from './random.ts';
export { type LoggedRequest, type Served, type ServeOptions, serve } from './serve.ts';
