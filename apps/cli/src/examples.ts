/** The end of a command's help. */
export function examples(...calls: string[]): string {
  return `\nExample${calls.length > 1 ? 's' : ''}:\n${calls.map((call) => `  jobfleet ${call}`).join('\n')}`;
}
