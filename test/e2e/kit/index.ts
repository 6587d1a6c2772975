export * from './jobfleet.ts';
export * from './sites.ts';
