import { parseDrain, parsePort, readSettings, type Settings } from '@jobfleet/core';
import type { Command } from 'commander';
import { parsed } from './options.ts';

export interface DaemonFlags {
  metricsPort?: number;
  metricsHost?: string;
  drain?: number;
}

export function withDaemonOptions(command: Command): Command {
  return command
    .addOption(parsed('--metrics-port <n>', 'a port for /metrics, /healthz and /readyz alone', parsePort))
    .option('--metrics-host <address>', "that port's address (default: 127.0.0.1)")
    .addOption(parsed('--drain <time>', 'the most that it may take to stop (default: 20s)', parseDrain));
}

export function daemonSettings({ metricsPort, metricsHost, drain }: DaemonFlags): Settings {
  const { daemon, ...settings } = readSettings();
  return {
    ...settings,
    daemon: {
      ...daemon,
      metricsPort: metricsPort ?? daemon.metricsPort,
      metricsHost: metricsHost || daemon.metricsHost,
      drainMs: drain ?? daemon.drainMs,
    },
  };
}
