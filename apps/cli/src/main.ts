#!/usr/bin/env node
import { VERSION } from '@jobfleet/core';
import { Command } from 'commander';

await new Command('jobfleet').version(VERSION).parseAsync();
