import { homedir } from 'node:os';
import type { Env } from './world.ts';

/** A path typed into a field has not been through a shell. A file dropped on a terminal arrives in quotes. */
export const pathOf = (typed: string, env: Env): string =>
  typed
    .trim()
    .replace(/^(['"])(.*)\1$/, '$2')
    .replace(/^~(?=[\\/]|$)/, () => env.HOME ?? homedir());
