import { readSettings } from '@jobfleet/core';
import type { Command } from 'commander';
import { examples } from '../examples.ts';
import { stopSignal } from '../stop-signal.ts';

export function addScheduler(program: Command): void {
  program
    .command('scheduler')
    .description('queue the pages that are due and recover lost work, until stopped')
    .addHelpText('after', examples('scheduler'))
    .action(async () => (await import('@jobfleet/scheduler')).runScheduler(readSettings(), stopSignal()));
}
