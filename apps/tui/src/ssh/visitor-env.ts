import { NAME_CHARACTERS } from '@crosscade/core/protocol';
import type { Env } from '../platform/world.ts';

const HEEDED = new Set(['LANG', 'LC_ALL', 'LC_CTYPE', 'LC_MESSAGES', 'NO_COLOR', 'COLORFGBG', 'CROSSCADE_PASSWORD']);

const MOST_CHARACTERS = 200;

/** Whether a variable that ssh sends gets into the session. */
export const isHeeded = (name: string, value: string): boolean => HEEDED.has(name) && value.length <= MOST_CHARACTERS;

/** All of a session's environment, with nothing of the server's in it. */
export function visitorEnv(sent: Env, user: string, term = ''): Env {
  const antique = /^(vt\d|dumb)/.test(term);
  return {
    // Many clients send no locale, and nearly every terminal takes UTF-8.
    LANG: antique ? 'C' : 'C.UTF-8',
    ...((antique || /-(m|mono)$/.test(term)) && { NO_COLOR: '1' }),
    ...sent,
    TERM: term.slice(0, MOST_CHARACTERS),
    // Without one, the arcade would offer the name of the server's own account.
    USER: user.slice(0, 2 * NAME_CHARACTERS) || 'Player',
  };
}
