import type { Command } from 'commander';
import { examples } from '../examples.ts';

export function addDerive(program: Command): void {
  program
    .command('derive')
    .description('normalise and match all stored postings again, as after an upgrade; it fetches nothing')
    .addHelpText('after', examples('derive'))
    .action(async () => (await import('../actions/derive.ts')).runDerive());
}
