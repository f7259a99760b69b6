import { homedir } from 'node:os';
import { sep } from 'node:path';
import { unescape } from 'node:querystring';
import type { Env } from './world.ts';

/** A terminal quotes a dropped file's path as a shell would need it, or gives its URL. On Windows a backslash parts folders. */
function unquoted(text: string): string {
  const [, quote, inside = ''] = /^(['"])(.*)\1$/.exec(text) ?? [];
  if (quote) return quote === "'" ? inside.replaceAll("'\\''", "'") : inside;
  if (text.startsWith('file:///')) return unescape(text.slice(sep === '/' ? 7 : 8));
  return sep === '/' ? text.replace(/\\(.)/gu, '$1') : text;
}

/** A path typed into a field has not been through a shell. */
export const pathOf = (typed: string, env: Env): string =>
  unquoted(typed.trim()).replace(/^~(?=[\\/]|$)/, () => env.HOME ?? homedir());
