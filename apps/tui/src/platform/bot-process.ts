import type { Readable } from 'node:stream';
import type { Launch } from '@crosscade/ai/arena';
import { BOT_LIMITS } from '@crosscade/ai/arena';
import { runInShell } from './shell-command.ts';
import type { World } from './world.ts';

const NEWLINE = 0x0a;

/** Never holds much more than one line. After a line that is too long, it reads no further. */
function eachLine(stream: Readable, printed: (line: string, whole: boolean) => void): void {
  let rest = Buffer.alloc(0);
  const read = (chunk: Buffer): void => {
    rest = Buffer.concat([rest, chunk]);
    for (let end = rest.indexOf(NEWLINE); end >= 0 && end <= BOT_LIMITS.lineBytes; end = rest.indexOf(NEWLINE)) {
      printed(rest.toString('utf8', 0, end).replace(/\r$/, ''), true);
      rest = rest.subarray(end + 1);
    }
    if (rest.length <= BOT_LIMITS.lineBytes) return;
    stream.off('data', read);
    printed(rest.toString(), false);
  };
  stream.on('data', read);
}

export const launcher =
  (command: string, world: World): Launch =>
  (events) => {
    const { stdin, stdout, stderr, kill, ended } = runInShell(command, world);
    eachLine(stdout, (line, whole) => events.printed(line, whole));
    stderr.setEncoding('utf8').on('data', (text: string) => events.logged(text, Buffer.byteLength(text)));
    return {
      send: (line) => void stdin.write(`${line}\n`),
      closeInput: () => void stdin.end(),
      kill,
      ended: ended.then(({ how }) => how),
    };
  };
