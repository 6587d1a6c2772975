export { atomFeed } from './atom-feed.ts';
export { EXPORT_FORMATS, type ExportFormat } from './formats.ts';
export { type ExportRequest, type ExportStream, openExport, streamExport } from './open-export.ts';
