import type { PageResponse } from '@jobfleet/core';
import type * as z from 'zod';
import { bodyOf, readJson, wrongShape } from './reply.ts';

/** The JSON object that opens at `start`, or undefined if it never closes. */
function objectAt(text: string, start: number): string | undefined {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return text.slice(start, at + 1);
  }
  return undefined;
}

/** Reads an object that a page's script holds. `opening` matches up to and including its first brace. */
export function readEmbeddedJson<T>(response: PageResponse, opening: RegExp, schema: z.ZodType<T>): T {
  const match = opening.exec(bodyOf(response));
  const json = match && objectAt(response.text, match.index + match[0].length - 1);
  if (!json) throw wrongShape(response, 'the page does not hold its data');
  return readJson(response, schema, json);
}
