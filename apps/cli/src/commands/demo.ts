import type { Command } from 'commander';
import { examples } from '../examples.ts';

export function addDemo(program: Command): void {
  program
    .command('demo')
    .description('collect from practice sites on this machine, into a store of their own')
    .option('--out <file>', 'write the jobs to a file, in the format that its extension names')
    .option('--serve', 'then serve the dashboard until Ctrl-C (default: on a terminal, where it is also opened)')
    .option('--no-serve', 'end once the jobs are collected')
    .addHelpText('after', examples('demo --out jobs.csv'))
    .action(async (flags) => (await import('../actions/demo.ts')).runDemo(flags));
}
