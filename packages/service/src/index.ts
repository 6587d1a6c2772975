export { Download } from './download.ts';
export { openSession, type Session } from './open-session.ts';
export * from './operation.ts';
export * as operations from './operations/index.ts';
