import { readSettings } from '@jobfleet/core';
import type { Command } from 'commander';
import { examples } from '../examples.ts';
import { withAllowHost, withRate } from '../options.ts';
import { stopSignal } from '../stop-signal.ts';

export function addMcp(program: Command): void {
  withAllowHost(withRate(program.command('mcp')))
    .description('let an AI assistant search and collect jobs: an MCP server on standard input and output')
    .addHelpText('after', examples('mcp'))
    .action(async (flags) => {
      const { withChoices } = await import('@jobfleet/harvest/run-options');
      const { serveMcp } = await import('@jobfleet/server/mcp/serve-mcp');
      await serveMcp(withChoices(readSettings(), flags), stopSignal());
    });
}
