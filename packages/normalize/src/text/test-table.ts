/** Test cases written one to a line, as "input => expected". */
export function casesOf(table: string): string[][] {
  return table
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' => '));
}
