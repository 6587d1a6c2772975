import { z } from 'zod';
import type { Answer, Reply } from './question.ts';

const END_OF_THOUGHT = '</think>';

/** A server that enforces no format lets the model think aloud first, or put a code fence round its JSON. */
function objectIn(text: string): unknown {
  const said = text.split(END_OF_THOUGHT).at(-1) as string;
  try {
    return JSON.parse(said.slice(said.indexOf('{'), said.lastIndexOf('}') + 1));
  } catch {
    return undefined;
  }
}

export function readAnswer<T>({ text, cutOff }: Reply, schema: z.ZodType<T>): Answer<T> {
  if (cutOff) return { text, flaw: 'The answer was cut off before its end.' };
  const object = objectIn(text);
  if (object === undefined) return { text, flaw: 'The answer is not one JSON object.' };
  const { data, error } = schema.safeParse(object);
  if (!error) return { text, value: data };
  return { text, flaw: `The answer does not fit the schema: ${z.prettifyError(error).replace(/\s+/g, ' ')}` };
}
