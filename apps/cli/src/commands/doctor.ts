import type { Command } from 'commander';
import { examples } from '../examples.ts';
import { formatOption } from '../output/formats.ts';

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description('try the store, the queue, the browser and the model, and say how to mend each')
    .addOption(formatOption())
    .addHelpText('after', examples('doctor', 'doctor --format json'))
    .action(async (flags) => (await import('../actions/doctor.ts')).runDoctor(flags));
}
