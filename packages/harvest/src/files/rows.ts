import { UsageError } from '@jobfleet/core';

/** A row that could not be read. `line` counts from 1; in a workbook it is the row's number. */
export interface BadRow {
  line: number;
  fault: string;
}

export interface TableRow {
  line: number;
  cells: unknown[];
}

export interface JsonRow {
  line: number;
  value: unknown;
}

/** Reads one record. A `UsageError` is that row's fault, and no other's. */
export function readRow<Values, T>(
  record: { line: number; values: Values } | BadRow,
  read: (values: Values) => T,
): T | BadRow {
  if ('fault' in record) return record;
  try {
    return read(record.values);
  } catch (error) {
    if (error instanceof UsageError) return { line: record.line, fault: error.message };
    throw error;
  }
}

/** Bytes that were not of the file's encoding have become U+FFFD, and would be stored as a misspelt name. */
export function checkDecoded(...texts: (string | undefined)[]): void {
  if (texts.some((text) => text?.includes('\ufffd')))
    throw new UsageError('it is not UTF-8. Save the file as "CSV UTF-8", or add --encoding windows-1252.');
}
