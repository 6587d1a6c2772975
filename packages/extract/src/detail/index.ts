export { saysFilled } from './filled.ts';
export { type DetailReading, readDetail } from './read-detail.ts';
