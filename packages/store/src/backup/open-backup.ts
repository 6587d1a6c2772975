import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { UsageError, VERSION } from '@jobfleet/core';
import type { z } from 'zod';
import { codeOf } from '../code-of.ts';
import { knownMigrations } from '../migrate.ts';
import { FORMAT_VERSION, type Header, headerSchema } from './format.ts';

const NEWLINE = 0x0a;
const LONGEST_HEADER = 2 ** 20;
const LONGEST_LINE = 2 ** 28;

export interface Backup {
  header: Header;
  /** All that follows the header. It ends only once the file's checksum has been found right. */
  lines: AsyncIterable<string>;
}

export function damaged(cause: string): UsageError {
  return new UsageError(`The backup is cut short or damaged (${cause}). Nothing was restored. Use another copy.`);
}

export function parseLine<T>(schema: z.ZodType<T>, line: string): T | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<string, void> {
  let parts: Buffer[] = [];
  let room = LONGEST_HEADER;
  for await (let chunk of chunks) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...parts, chunk.subarray(0, end)]).toString();
      parts = [];
      room = LONGEST_LINE;
      chunk = chunk.subarray(end + 1);
    }
    parts.push(chunk);
    room -= chunk.length;
    if (room < 0) throw damaged('a line has no end');
  }
}

async function* readLines(file: Readable): AsyncGenerator<string, void> {
  try {
    // The last stream reports the failures of both.
    yield* splitLines(pipeline(file, createGunzip({ chunkSize: 2 ** 18 }), () => {}));
  } catch (error) {
    throw codeOf(error)?.startsWith('Z_') ? damaged((error as Error).message) : error;
  }
}

function checkHeader(header: Header | undefined): Header {
  if (!header) throw new UsageError('it is no jobfleet backup, or its start is damaged. "jobfleet backup" makes one.');
  const known = knownMigrations();
  if (header.version <= FORMAT_VERSION && header.migrations.every((tag, index) => tag === known[index])) return header;
  throw new UsageError(
    `it was made by a newer jobfleet (${header.release}); this is ${VERSION}. Upgrade jobfleet to restore it.`,
  );
}

/** Reads the header, and refuses a file that this release cannot restore. It needs no store. */
export async function openBackup(file: Readable): Promise<Backup> {
  const lines = readLines(file);
  const first = await lines.next().catch((error) => {
    if (!(error instanceof UsageError)) throw error;
  });
  return { header: checkHeader(parseLine(headerSchema, first?.value ?? '')), lines };
}
