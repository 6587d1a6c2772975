import { type Command, Option } from 'commander';
import { examples } from '../examples.ts';
import { withListingOptions } from '../options.ts';

export function addJobs(program: Command): void {
  const command = program
    .command('jobs')
    .description('list the jobs that have been collected')
    .argument('[words...]', 'words that must occur in the title, company or location')
    .addOption(new Option('--status <status>', 'which jobs').choices(['open', 'closed', 'all']).default('open'));
  withListingOptions(command)
    .addHelpText('after', examples('jobs engineer berlin', 'jobs --status all --format csv > jobs.csv'))
    .action(async (words, flags) => (await import('../actions/jobs.ts')).printJobs(words, flags));
}
