export { jobfleet } from './columns.ts';
export * from './postings.ts';
export * from './sources.ts';
