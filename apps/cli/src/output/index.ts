export { type Format, formatOption } from './formats.ts';
export { jobView } from './job-view.ts';
export { checkOutPath } from './out-path.ts';
export { runView } from './run-view.ts';
export * from './terminal-text.ts';
export * from './view.ts';
export { writeChunks } from './write-chunks.ts';
export { writeListing } from './write-listing.ts';
export { writeListingFile } from './write-listing-file.ts';
