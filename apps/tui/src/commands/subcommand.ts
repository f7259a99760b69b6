import type { Result } from '@crosscade/core/kernel';

/** Takes what came of a subcommand, which decides the exit code. */
export type Finish = (result: Result<unknown>) => void;

export const examples = (...lines: (readonly [command: string, does: string])[]): string =>
  ['', 'Examples:', ...lines.map(([command, does]) => `  # ${does}\n  crosscade ${command}`.trimEnd())].join('\n');
