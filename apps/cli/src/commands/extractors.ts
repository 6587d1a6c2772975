import { parseCount } from '@jobfleet/core';
import { Argument, type Command } from 'commander';
import { examples } from '../examples.ts';
import { parsed, withListingOptions } from '../options.ts';
import { formatOption } from '../output/formats.ts';

const actions = () => import('../actions/extractors.ts');

function versionArgument(name: string, description: string): Argument {
  return new Argument(name, description).argParser((text) => parseCount(text.replace(/^v/i, ''), 'A version'));
}

export function addExtractors(program: Command): void {
  const group = program
    .command('extractors')
    .description('inspect and steer what has been learned of each site')
    .addHelpText('after', examples('extractors list', 'extractors diff https://example.com/careers'));
  const ofOne = (name: string, description: string, example: string) =>
    group
      .command(name)
      .description(description)
      .argument('<extractor>', 'its id, or the URL of its list')
      .addHelpText('after', examples(`extractors ${name} ${example}`));

  withListingOptions(group.command('list', { isDefault: true }))
    .description('list extractors, with their current version and health')
    .addHelpText('after', examples('extractors list'))
    .action(async (flags) => (await actions()).printExtractors(flags));
  ofOne('show', 'print its history, and one version in full', '3')
    .addArgument(versionArgument('[version]', 'default: the current one'))
    .addOption(formatOption())
    .action(async (name, version, flags) => (await actions()).showExtractor(name, version, flags));
  ofOne('diff', 'print what differs between two versions', '3 1 2')
    .addArgument(versionArgument('[from]', 'default: the one before the current'))
    .addArgument(versionArgument('[to]', 'default: the current one'))
    .addOption(formatOption())
    .action(async (name, from, to, flags) => (await actions()).printDiff(name, from, to, flags));
  ofOne('rollback', 'reject the current version, and withdraw the postings that it wrote', '3')
    .addOption(parsed('--to <version>', 'the version to use (default: the one before)', parseCount))
    .action(async (name, flags) => (await actions()).rollBackExtractor(name, flags));
  ofOne('pin', 'keep the current version: halt rather than repair', '3').action(async (name) =>
    (await actions()).pin(name, true),
  );
  ofOne('unpin', 'allow repairs again', '3').action(async (name) => (await actions()).pin(name, false));
  ofOne('forget', 'learn the site anew on its next run, without comparing it with the past', '3').action(async (name) =>
    (await actions()).forget(name),
  );
  group
    .command('export')
    .description('print current versions as JSON')
    .argument('[extractors...]', 'ids or URLs (default: all)')
    .addHelpText('after', examples('extractors export > extractors.json'))
    .action(async (names) => (await actions()).exportExtractors(names));
  group
    .command('import')
    .description('add versions from a file')
    .argument('<file>', 'an export, the JSON that "extract" prints, or one extractor')
    .option('--url <url>', 'the list that it is for, if the file does not say')
    .addHelpText(
      'after',
      examples('extractors import extractors.json', 'extractors import mine.json --url https://example.com/careers'),
    )
    .action(async (file, flags) => (await actions()).importFile(file, flags));
}
