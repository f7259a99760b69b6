import { userInfo } from 'node:os';
import { NAME_CHARACTERS, parseName } from '@crosscade/core/protocol';
import type { Env } from './world.ts';

function accountName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run as a user that has no account.
    return '';
  }
}

export function loginName(env: Env): string {
  const login = env.LOGNAME || env.USER || env.USERNAME || accountName();
  const name = parseName([...login].slice(0, NAME_CHARACTERS).join(''));
  return name.ok ? name.value : 'Player';
}

/** The user's, as POSIX names it. Windows sets none of these, and Node then knows it. */
export const localeOf = (env: Env): string =>
  env.LC_ALL || env.LC_MESSAGES || env.LANG || new Intl.Collator().resolvedOptions().locale;
