import { getSystemErrorMap } from 'node:util';
import { messageOf, UsageError } from './errors.ts';

export function cannotRead(path: string, error: unknown): UsageError {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
  return new UsageError(`Cannot read ${path}: ${cause.replace(/\.$/, '')}.`);
}
