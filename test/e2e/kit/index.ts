export * from './jobfleet.ts';
export * from './serve.ts';
export * from './sites.ts';
