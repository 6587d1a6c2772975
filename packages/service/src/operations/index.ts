export * from './dataset.ts';
export * from './extractors.ts';
export * from './jobs.ts';
export * from './overview.ts';
export * from './previews.ts';
export * from './runs.ts';
export * from './sources.ts';
