export * from './changes.ts';
export { jobfleet } from './columns.ts';
export * from './jobs.ts';
export * from './matching.ts';
export * from './postings.ts';
export * from './sources.ts';
