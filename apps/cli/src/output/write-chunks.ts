import type { Writable } from 'node:stream';

export type Chunks = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;

/** The reader has all that it wants, as with `| head`. The second is what a socket gives for the same. */
const READER_GONE = ['EPIPE', 'ECONNRESET'];

/** Asks for each chunk only when the one before has been taken, and leaves the stream open. */
export async function writeChunks(chunks: Chunks, stream: Writable): Promise<void> {
  // A failed write reaches its callback first and this listener later, so the listener stays after a failure.
  const ignore = (): void => {};
  stream.once('error', ignore);
  for await (const chunk of chunks) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) => stream.write(chunk, done));
    if (READER_GONE.includes(error?.code ?? '')) return;
    if (error) throw error;
  }
  stream.off('error', ignore);
}
