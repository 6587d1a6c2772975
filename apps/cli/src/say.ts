import { terminalLines } from '@jobfleet/export/terminal-text';

/** Tells the person something. Standard output is for data alone. */
export function say(message: string): void {
  process.stderr.write(`${terminalLines(message)}\n`);
}
