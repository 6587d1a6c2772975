/** The few parts of the Postgres wire protocol that the store process must read or write itself. */

const HEADER_BYTES = 5;

/** A message is a type letter, a length that counts itself, and a body. */
export function message(type: string, ...body: (string | Buffer)[]): Buffer {
  const whole = Buffer.concat([Buffer.alloc(HEADER_BYTES, type), ...body.map((part) => Buffer.from(part))]);
  whole.writeInt32BE(whole.length - 1, 1);
  return whole;
}

export const typeOf = (whole: Buffer): string => String.fromCharCode(whole.readUInt8(0));
export const bodyOf = (whole: Buffer): Buffer => whole.subarray(HEADER_BYTES);

/** The zero-terminated strings of a body, from `offset` on. */
export const stringsOf = (whole: Buffer, offset = 0): string[] => bodyOf(whole).toString('utf8', offset).split('\0');

export const simpleQuery = (text: string): Buffer => message('Q', `${text}\0`);
export const fatalError = (code: string, text: string): Buffer => message('E', `SFATAL\0C${code}\0M${text}\0\0`);

/** "Authenticated" and "ready": being able to open the socket is all the proof that a client needs. */
export const WELCOME = Buffer.concat([message('R', Buffer.alloc(4)), message('Z', 'I')]);

/** The name and value pairs that follow the protocol version in a client's first message. */
export function startupParameters(whole: Buffer): Map<string, string> {
  const strings = stringsOf(whole, 4);
  return new Map(strings.flatMap((name, at) => (at % 2 === 0 && name ? [[name, strings[at + 1] ?? '']] : [])));
}

/** Cuts a stream of bytes into messages. Chunks are joined only once a message is whole, so a long one stays cheap. */
export class MessageReader {
  #chunks: Buffer[] = [];
  #held = 0;
  #needed = HEADER_BYTES;

  read(chunk: Buffer): Buffer[] {
    this.#chunks.push(chunk);
    this.#held += chunk.length;
    if (this.#held < this.#needed) return [];
    const bytes = this.#chunks.length === 1 ? chunk : Buffer.concat(this.#chunks);
    const messages: Buffer[] = [];
    let at = 0;
    for (;;) {
      const left = bytes.length - at;
      this.#needed = left < HEADER_BYTES ? HEADER_BYTES : 1 + bytes.readInt32BE(at + 1);
      if (this.#needed < HEADER_BYTES) throw new Error('Not a Postgres message.');
      if (left < this.#needed) break;
      messages.push(bytes.subarray(at, at + this.#needed));
      at += this.#needed;
    }
    this.#held = bytes.length - at;
    this.#chunks = this.#held > 0 ? [bytes.subarray(at)] : [];
    return messages;
  }
}
