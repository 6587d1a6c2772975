export { openQueue, type QueueBackend } from './open-queue.ts';
export * from './page-queue.ts';
