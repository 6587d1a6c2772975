import { parseCount } from '@jobfleet/core';
import type { Command } from 'commander';
import { daemonSettings, withDaemonOptions } from '../daemon-options.ts';
import { examples } from '../examples.ts';
import { parsed } from '../options.ts';
import { stopSignal } from '../stop-signal.ts';

export function addWorker(program: Command): void {
  withDaemonOptions(program.command('worker'))
    .description('read pages from the queue, until stopped')
    .addOption(parsed('--concurrency <n>', 'pages in hand at once (default: 64)', parseCount))
    .addHelpText('after', examples('worker --concurrency 128 --metrics-port 9464'))
    .action(async (flags) => (await import('@jobfleet/worker')).runWorker(daemonSettings(flags), flags, stopSignal()));
}
