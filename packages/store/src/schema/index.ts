export * from './changes.ts';
export { jobfleet } from './columns.ts';
export * from './extractors.ts';
export * from './jobs.ts';
export * from './matching.ts';
export * from './pages.ts';
export * from './postings.ts';
export * from './runs.ts';
export * from './sources.ts';
