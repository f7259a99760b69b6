import type { Result } from '@crosscade/core/kernel';
import type { Command } from 'commander';
import type { World } from '../platform/world.ts';
import * as read from './arguments.ts';

/** Takes what came of a subcommand, which decides the exit code. */
export type Finish = (result: Result<unknown>) => void;

export type AddCommand = (program: Command, world: World, finish: Finish) => void;

export type Example = readonly [command: string, does: string];

export const examples = (...lines: Example[]): string =>
  ['', 'Examples:', ...lines.map(([command, does]) => `  # ${does}\n  crosscade ${command}`.trimEnd())].join('\n');

export const forPlayer = (command: Command): Command =>
  command
    .option('--name <name>', 'your name (default: the last one used, or your login)', read.name)
    .option('--plain', 'lines in and lines out, for screen readers and scripts');

export const FORCE = ['--force', 'replace the file even if it is of another kind'] as const;
