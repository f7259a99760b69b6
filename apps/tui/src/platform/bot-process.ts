import type { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Launch } from '@crosscade/ai/arena';
import { BOT_LIMITS } from '@crosscade/ai/arena';
import { runInShell } from './shell-command.ts';
import type { World } from './world.ts';

const NEWLINE = 0x0a;

/** Never holds much more than one line. After a line that is too long, it reads no further. */
function eachLine(stream: Readable, printed: (line: string, whole: boolean) => void): void {
  let rest = Buffer.alloc(0);
  let overrun = false;
  // What a bot logged before its reply may be next in line in the other pipe, and belongs to the same move.
  const soon = (chunk: Buffer): void => void setImmediate(read, chunk);
  const read = (chunk: Buffer): void => {
    if (overrun) return;
    rest = Buffer.concat([rest, chunk]);
    for (let end = rest.indexOf(NEWLINE); end >= 0 && end <= BOT_LIMITS.lineBytes; end = rest.indexOf(NEWLINE)) {
      printed(rest.toString('utf8', 0, end).replace(/\r$/, ''), true);
      rest = rest.subarray(end + 1);
    }
    if (rest.length <= BOT_LIMITS.lineBytes) return;
    stream.off('data', soon);
    overrun = true;
    printed(rest.toString(), false);
  };
  stream.on('data', soon);
}

/** `overheard` is given each line of its standard error, as it comes. */
export const launcher =
  (command: string, world: World, overheard?: (line: string) => void): Launch =>
  (events) => {
    const { stdin, stdout, stderr, kill, ended } = runInShell(command, world);
    let unended = '';
    eachLine(stdout, (line, whole) => events.printed(line, whole));
    stderr.setEncoding('utf8').on('data', (text: string) => {
      events.logged(text, Buffer.byteLength(text));
      if (!overheard) return;
      const lines = (unended + text).split(/\r?\n/);
      unended = lines.pop()?.slice(0, BOT_LIMITS.keptCharacters) ?? '';
      for (const line of lines) overheard(line);
    });
    stderr.on('close', () => unended !== '' && overheard?.(unended));
    return {
      send: (line) => void stdin.write(`${line}\n`),
      closeInput: () => void stdin.end(),
      kill,
      ended: ended.then(({ how }) => nextTurn(how)),
    };
  };
