import { parseDuration } from '@jobfleet/core';
import type { Command } from 'commander';
import { examples } from '../examples.ts';
import { parsed, withListingOptions } from '../options.ts';

export function addSql(program: Command): void {
  const command = program
    .command('sql')
    .description('run one read-only SQL query')
    .argument('<statement>', 'a SELECT over v_jobs, v_places, v_postings, v_sources or v_runs; - reads standard input')
    .addOption(parsed('--timeout <time>', 'the most that it may take (default: 30s)', parseDuration));
  withListingOptions(command)
    .addHelpText('after', examples(`sql "select company, count(*) from v_jobs group by 1 order by 2 desc"`))
    .action(async (statement, flags) => (await import('../actions/sql.ts')).printSql(statement, flags));
}
