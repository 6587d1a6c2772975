import { parseCount, readSettings } from '@jobfleet/core';
import type { Command } from 'commander';
import { examples } from '../examples.ts';
import { parsed } from '../options.ts';
import { stopSignal } from '../stop-signal.ts';

export function addWorker(program: Command): void {
  program
    .command('worker')
    .description('read pages from the queue, until stopped')
    .addOption(parsed('--concurrency <n>', 'pages in hand at once (default: 64)', parseCount))
    .addHelpText('after', examples('worker --concurrency 128'))
    .action(async (flags) => (await import('@jobfleet/worker')).runWorker(readSettings(), flags, stopSignal()));
}
