import type { Command } from 'commander';
import { examples } from '../examples.ts';
import { withListingOptions } from '../options.ts';

const actions = () => import('../actions/employers.ts');

export function addEmployers(program: Command): void {
  const employers = program
    .command('employers')
    .description('say which names are one employer')
    .addHelpText('after', examples('employers alias "Acme Robotics" ACMR "Acme Labs"'));
  withListingOptions(employers.command('aliases', { isDefault: true }))
    .description('list the aliases')
    .addHelpText('after', examples('employers aliases --format csv'))
    .action(async (flags) => (await actions()).printAliases(flags));
  employers
    .command('alias')
    .description('give an employer other names; stored jobs are renamed and matched again')
    .argument('<name>', 'the name that its jobs are to have')
    .argument('<aliases...>', 'other names that sources use for it')
    .addHelpText('after', examples('employers alias "Acme Robotics" ACMR "Acme Labs"'))
    .action(async (name, aliases) => (await actions()).addAliases(name, aliases));
  employers
    .command('unalias')
    .description('make a name stand for itself again')
    .argument('<alias>')
    .addHelpText('after', examples('employers unalias ACMR'))
    .action(async (alias) => (await actions()).removeAlias(alias));
}
