import type { Command } from 'commander';
import { daemonSettings, withDaemonOptions } from '../daemon-options.ts';
import { examples } from '../examples.ts';
import { stopSignal } from '../stop-signal.ts';

export function addScheduler(program: Command): void {
  withDaemonOptions(program.command('scheduler'))
    .description('start the runs that are due, queue their pages and recover lost work, until stopped')
    .addHelpText('after', examples('scheduler --metrics-port 9464'))
    .action(async (flags) => (await import('@jobfleet/scheduler')).runScheduler(daemonSettings(flags), stopSignal()));
}
