export { jobView } from '@jobfleet/export/job-view';
export * from '@jobfleet/export/terminal-text';
export * from '@jobfleet/export/view';
export { FORMATS, type Format, formatOption } from './formats.ts';
export { checkOutPath } from './out-path.ts';
export { runView } from './run-view.ts';
export { writeChunks } from './write-chunks.ts';
export { writeListing } from './write-listing.ts';
export { writeListingFile } from './write-listing-file.ts';
