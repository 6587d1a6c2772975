import { brotliDecompressSync, constants, gunzipSync, inflateRawSync, inflateSync, type ZlibOptions } from 'node:zlib';
import { FetchError } from './fetch-error.ts';

/** A compressed body that is still arriving is unpacked on trial at this size, and at each fourfold of it. */
const FIRST_TRIAL_BYTES = 256 * 1024;

interface Coding {
  unpack(bytes: Buffer, options: ZlibOptions): Buffer;
  /** The flush mode that accepts an unfinished stream. */
  partial: number;
}

const GZIP: Coding = { unpack: gunzipSync, partial: constants.Z_SYNC_FLUSH };
const CODINGS = new Map<string, Coding>([
  ['gzip', GZIP],
  ['x-gzip', GZIP],
  ['br', { unpack: brotliDecompressSync, partial: constants.BROTLI_OPERATION_FLUSH }],
  ['deflate', { unpack: inflateEither, partial: constants.Z_SYNC_FLUSH }],
]);

/** Servers send "deflate" both with zlib's header, whose first byte ends in 8, and without it. */
function inflateEither(bytes: Buffer, options: ZlibOptions): Buffer {
  return ((bytes.readUInt8() & 0x0f) === 8 ? inflateSync : inflateRawSync)(bytes, options);
}

function sizeText(bytes: number): string {
  return bytes >= 2 ** 20 ? `${Math.round(bytes / 2 ** 20)} MB` : `${bytes} bytes`;
}

/** Gathers a reply's body within a size limit. One synchronous call unpacks it, which costs less CPU than a stream. */
export class Body {
  readonly #host: string;
  readonly #maxBytes: number;
  /** Outermost first. */
  readonly #codings: Coding[];
  readonly #chunks: Buffer[] = [];
  #size = 0;
  #nextTrial = FIRST_TRIAL_BYTES;

  constructor(host: string, headers: Record<string, string>, maxBytes: number) {
    this.#host = host;
    this.#maxBytes = maxBytes;
    const names = headers['content-encoding']?.toLowerCase().split(',', 3) ?? [];
    this.#codings = names.flatMap((name) => CODINGS.get(name.trim()) ?? []).reverse();
    if (Number(headers['content-length']) > maxBytes) throw this.#tooLarge();
  }

  add(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#size += chunk.length;
    if (this.#size > this.#maxBytes) throw this.#tooLarge();
    if (this.#codings.length === 0 || this.#size < this.#nextTrial) return;
    this.#nextTrial = this.#size * 4;
    this.#unpack(true);
  }

  finish(): Buffer {
    return this.#unpack(false);
  }

  #unpack(unfinished: boolean): Buffer {
    let bytes: Buffer = Buffer.concat(this.#chunks, this.#size);
    try {
      for (const { unpack, partial } of this.#codings) {
        if (bytes.length === 0) break;
        bytes = unpack(bytes, { maxOutputLength: this.#maxBytes, finishFlush: unfinished ? partial : undefined });
      }
      return bytes;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw this.#tooLarge();
      throw new FetchError('network', `${this.#host} sent a compressed body that is cut short or damaged.`, true);
    }
  }

  #tooLarge(): FetchError {
    const limit = sizeText(this.#maxBytes);
    return new FetchError('too_large', `${this.#host} sent a page larger than the limit of ${limit}, once unpacked.`);
  }
}
