import { messageOf } from '@jobfleet/core';
import { JSONParser } from '@streamparser/json';
import { linesOf } from './open-file.ts';
import type { BadRow, JsonRow } from './rows.ts';

function parseLine(text: string, line: number): JsonRow | BadRow {
  try {
    return { line, value: JSON.parse(text) };
  } catch (error) {
    return { line, fault: `it is not JSON (${messageOf(error)}).` };
  }
}

export async function* jsonLinesRows(chunks: AsyncIterable<string>): AsyncIterable<JsonRow | BadRow> {
  let line = 0;
  for await (const lines of linesOf(chunks)) {
    for (const text of lines) {
      line++;
      if (text.trim()) yield parseLine(text, line);
    }
  }
}

/** Where the records are in each shape of document. */
const RECORD_PATHS = { record: '$', array: '$.*', wrapper: '$.*.*' };

/** The records of one JSON document, each with the line that it ends on. Nothing after a syntax error can be read. */
export async function* jsonDocumentRows(
  chunks: AsyncIterable<string>,
  shape: keyof typeof RECORD_PATHS,
): AsyncIterable<JsonRow | BadRow> {
  const parser = new JSONParser({ paths: [RECORD_PATHS[shape]], keepStack: false });
  const rows: (JsonRow | BadRow)[] = [];
  let line = 1;
  parser.onValue = ({ value, key }) => {
    if (shape !== 'wrapper' || (typeof key === 'number' && typeof value === 'object')) rows.push({ line, value });
  };
  for await (const chunk of chunks) {
    try {
      for (const piece of chunk.split(/(?<=\n)/)) {
        parser.write(piece);
        if (piece.endsWith('\n')) line++;
      }
    } catch (error) {
      return yield* [
        ...rows,
        { line, fault: `the JSON is broken here, so the rest was not read (${messageOf(error)}).` },
      ];
    }
    yield* rows.splice(0);
  }
  if (!parser.isEnded) yield { line, fault: 'the file ends before its JSON does.' };
}
