export * from './interim.ts';
export { absoluteUrl, MAX_DEPTH, type Page, parsePage } from './page.ts';
