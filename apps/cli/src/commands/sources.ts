import type { Command } from 'commander';
import { examples } from '../examples.ts';
import { withListingOptions } from '../options.ts';

export function addSources(program: Command): void {
  const sources = program
    .command('sources')
    .description('the boards and sites that are harvested')
    .addHelpText('after', examples('sources list'));
  withListingOptions(sources.command('list', { isDefault: true }))
    .description('list sources, with the state of their latest run')
    .addHelpText('after', examples('sources list --format csv'))
    .action(async (flags) => (await import('../actions/sources.ts')).printSources(flags));
}
