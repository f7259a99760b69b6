import type { Env } from './world.ts';

/** The user's, as POSIX names it. Windows sets none of these, and Node then knows it. */
export const localeOf = (env: Env): string =>
  env.LC_ALL || env.LC_MESSAGES || env.LANG || new Intl.Collator().resolvedOptions().locale;
