// The environment and the arguments that a visitor's command is run with.
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import { NAME_CHARACTERS } from '@crosscade/core/protocol';
import type { Env } from '../platform/world.ts';

const ALLOWED = new Set(['LANG', 'LC_ALL', 'LC_CTYPE', 'LC_MESSAGES', 'NO_COLOR', 'COLORFGBG', 'CROSSCADE_PASSWORD']);

const LONGEST_VALUE = 200;

/** Whether a variable that ssh sends gets into the session. */
export const isAllowed = (name: string, value: string): boolean => ALLOWED.has(name) && value.length <= LONGEST_VALUE;

/** All of a session's environment, with nothing of the server's in it. */
export function visitorEnv(sent: Env, user: string, term = ''): Env {
  const antique = /^(vt\d|dumb)/.test(term);
  return {
    // Many clients send no locale, and nearly every terminal takes UTF-8.
    LANG: antique ? 'C' : 'C.UTF-8',
    ...((antique || /-(m|mono)$/.test(term)) && { NO_COLOR: '1' }),
    ...sent,
    TERM: term.slice(0, LONGEST_VALUE),
    // Without one, the arcade would offer the name of the server's own account.
    USER: user.slice(0, 2 * NAME_CHARACTERS) || 'Player',
  };
}

const LONGEST_COMMAND = 1_000;

/** Splits what follows `ssh HOST` at its spaces, but for those in quotes. No shell sees it, so nothing else is special. */
export function wordsOf(command: string): Result<string[]> {
  if (command.length > LONGEST_COMMAND) return refuse(`A command can have ${LONGEST_COMMAND} characters: shorten it.`);
  const found = command.matchAll(/"([^"]*)"|'([^']*)'|\S+/g);
  const words = Array.from(found, ([bare, double, single]) => double ?? single ?? bare);
  // The arcade's own hints begin with its name.
  return ok(words[0] === 'crosscade' ? words.slice(1) : words);
}
