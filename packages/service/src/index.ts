export { Download } from './download.ts';
export * from './operation.ts';
export * as operations from './operations/index.ts';
