import { createInterface } from 'node:readline';
import { builtInBot } from '@crosscade/ai/arena';
import type { Level } from '@crosscade/client';
import { parseLevel } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { DONE, refuse } from '@crosscade/core/kernel';
import { printable } from '@crosscade/core/protocol';
import { runInShell } from '../platform/shell-command.ts';
import type { World } from '../platform/world.ts';
import { WHAT_A_BOT_IS } from './entrant.ts';

async function speakAs(
  level: Level,
  game: GameId | undefined,
  { stdin, stdout, stderr, stop }: World,
): Promise<Result<unknown>> {
  if (stdin.isTTY) stderr.write('Waiting for the bot protocol, such as {"type":"hello"}. Ctrl+C ends it.\n');
  const answerTo = builtInBot(level, game && [game]);
  for await (const line of createInterface({ input: stdin, signal: stop, crlfDelay: Infinity })) {
    if (line.trim() === '') continue;
    const answer = await answerTo(line);
    if (!answer.ok) stderr.write(`${printable(answer.reason)}\n`);
    else if (answer.value) stdout.write(`${JSON.stringify(answer.value)}\n`);
  }
  return DONE;
}

async function passThrough(command: string, world: World): Promise<Result<unknown>> {
  const { stdin, stdout, stderr, ended } = runInShell(command, world);
  world.stdin.pipe(stdin);
  stdout.pipe(world.stdout, { end: false });
  stderr.pipe(world.stderr, { end: false });
  const { clean, how } = await ended;
  // Input that is still open would keep this process alive.
  world.stdin.destroy();
  return clean || world.stop.aborted ? DONE : refuse(`"${command}" ${how}: give ${WHAT_A_BOT_IS}.`);
}

/** Speaks the bot protocol on standard input and output, until the input closes. */
export function speak(world: World, bot: string, game?: GameId): Promise<Result<unknown>> {
  const level = parseLevel(bot);
  return level.ok ? speakAs(level.value, game, world) : passThrough(bot, world);
}
