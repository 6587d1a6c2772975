import type { ExportStream } from '@jobfleet/export';

/** A result that is a file. Nothing is read from the store until its chunks are asked for. */
export class Download {
  constructor(
    readonly name: string,
    readonly stream: ExportStream,
  ) {}
}
