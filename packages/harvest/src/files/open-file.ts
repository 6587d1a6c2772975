import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { UsageError } from '@jobfleet/core';
import { DecodeStream } from 'encoding-sniffer';

/** A file that a user brings. `-` is standard input. */
export interface UserFile {
  path: string;
  /** Of a file with no byte order mark; UTF-8 unless given. */
  encoding?: string;
}

/** A stream, and a look at its beginning. `chunks` gives all of it. */
export interface Peeked<T> {
  head: T[];
  chunks: AsyncIterable<T>;
}

export const MAX_RECORD_CHARS = 8 * 2 ** 20;
const CHUNK_BYTES = 256 * 1024;
const HEAD_LENGTH = 64 * 1024;
/** Enough for a byte order mark. Markup in a cell must not declare the file's encoding. */
const SNIFFED_BYTES = 4;

async function peek<T extends { length: number }>(source: AsyncIterable<T>): Promise<Peeked<T>> {
  const iterator = source[Symbol.asyncIterator]();
  const head: T[] = [];
  for (let length = 0; length < HEAD_LENGTH; ) {
    const { done, value } = await iterator.next();
    if (done) break;
    head.push(value);
    length += value.length;
  }
  async function* chunks(): AsyncIterable<T> {
    yield* head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { head, chunks: chunks() };
}

export function openBytes({ path }: UserFile): Promise<Peeked<Buffer>> {
  return peek(path === '-' ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES }));
}

export async function savedAt({ path }: UserFile): Promise<Date> {
  return path === '-' ? new Date() : (await stat(path)).mtime;
}

async function* withLineFeeds(chunks: AsyncIterable<string>): AsyncIterable<string> {
  let afterReturn = false;
  for await (const chunk of chunks) {
    yield (afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk).replace(/\r\n?/g, '\n');
    afterReturn = chunk.endsWith('\r');
  }
}

/** The bytes as text in which every line ends with a line feed alone. */
export function openText(bytes: AsyncIterable<Buffer>, { encoding = 'utf-8' }: UserFile): Promise<Peeked<string>> {
  const decoder = new DecodeStream({ defaultEncoding: new TextDecoder(encoding).encoding, maxBytes: SNIFFED_BYTES });
  // An error reaches the reader through the decoder, which the pipeline destroys with it.
  return peek(withLineFeeds(pipeline(Readable.from(bytes), decoder, () => {})));
}

/** Cuts text into lines without their ends, a chunk's worth at a time. */
export async function* linesOf(chunks: AsyncIterable<string>): AsyncIterable<string[]> {
  let open = '';
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    lines[0] = open + lines[0];
    open = lines.pop() as string;
    if (open.length > MAX_RECORD_CHARS) throw new UsageError(`a line is over ${MAX_RECORD_CHARS / 2 ** 20} MB long`);
    yield lines;
  }
  if (open) yield [open];
}
