import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Trace } from '@crosscade/client';
import { printable } from '@crosscade/core/kernel';
import { logFile } from './folders.ts';
import type { World } from './world.ts';

export interface Log {
  readonly trace: Trace;
  close(): void;
}

/** A message may quote what was typed, so only the kind of an error and its place are told. */
export const crashLines = (error: unknown): string[] =>
  error instanceof Error
    ? [`crash: ${error.name}`, ...(error.stack?.replace(error.message, '').match(/^ +at .*/gm) ?? [])]
    : ['crash'];

/** Starts afresh, and writes each line at once, so that a crash loses none. A log that cannot be written stops nothing. */
export function openLog({ env, clock }: World): Log {
  const path = logFile(env);
  let writable = true;
  const attempt = (write: () => void): void => {
    try {
      if (writable) write();
    } catch {
      writable = false;
    }
  };
  attempt(() => {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(path, '', { mode: 0o600 });
  });
  const trace: Trace = (event) =>
    attempt(() => appendFileSync(path, `${new Date(clock.now()).toISOString()} ${printable(event)}\n`));
  const crashed = (error: unknown): void => crashLines(error).forEach((line) => trace(line));
  process.on('uncaughtExceptionMonitor', crashed);
  return { trace, close: () => void process.off('uncaughtExceptionMonitor', crashed) };
}
