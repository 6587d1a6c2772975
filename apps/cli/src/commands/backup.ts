import type { Command } from 'commander';
import { examples } from '../examples.ts';

const actions = () => import('../actions/backup.ts');

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description('write the whole store to one file; harvests may go on meanwhile')
    .argument('<file>', 'where to write it; - is standard output')
    .addHelpText('after', examples('backup jobfleet.backup'))
    .action(async (file) => (await actions()).backUp(file));
  program
    .command('restore')
    .description('fill an empty store, embedded or fleet, from a backup')
    .argument('<file>', 'made by "jobfleet backup"; - is standard input')
    .addHelpText('after', examples('restore jobfleet.backup'))
    .action(async (file) => (await actions()).restore(file));
}
