import type { Address } from '@crosscade/client';
import { LEVELS, oneOf } from '@crosscade/client';
import type { RulesName } from '@crosscade/core/games/battleship';
import { RULES_NAMES } from '@crosscade/core/games/battleship';
import type { Command } from 'commander';
import * as read from '../../commands/arguments.ts';
import type { Finish } from '../../commands/subcommand.ts';
import { examples, FORCE } from '../../commands/subcommand.ts';
import type { World } from '../../platform/world.ts';
import type { ArenaFlags } from './bots/arena.ts';
import type { RoundNumber } from './bots/arena-log.ts';
import type { ProofFlags } from './proof/command.ts';

const BOT = `a level (${LEVELS.join(', ')}) or a shell command in quotes`;

function readBot(text: string): string {
  if (text.trim() === '') throw new read.UsageError(`A bot cannot be blank: give ${BOT}.`);
  return text;
}

function readRound(text: string): RoundNumber {
  const [, pairing, round] = /^(\d{1,9}):(\d{1,9})$/.exec(text) ?? [];
  if (pairing && round) return { pairing: Number(pairing), round: Number(round) };
  throw new read.UsageError(`"${text}" is not a round: give --show a pairing and a round, such as 1:50.`);
}

const readRules = (text: string): RulesName => read.usable(oneOf('set of rules', RULES_NAMES, text));

export function addProof(program: Command, world: World, finish: Finish): void {
  program
    .command('proof')
    .description("play Battleship's levels against each other, and write the scores")
    .option('--rounds <n>', 'rounds for each pairing (default: 100)', read.wholeNumber('--rounds'))
    .option('--seed <seed>', 'the same seed gives the same result')
    .option('--out <file>', 'where the scores go (default: ai_proof.csv)')
    .option(...FORCE)
    .option('--separator <character>', 'between the fields, or "tab" (default: a comma)')
    .option('--workers <n>', 'threads to play on (default: one for each core)', read.wholeNumber('--workers'))
    .addHelpText('after', examples(['proof --rounds 10000 --seed 7', 'A long proof that anyone can repeat']))
    .action(async (flags: ProofFlags) => {
      const { proof } = await import('./proof/command.ts');
      finish(await proof(world, flags));
    });
}

export function addArena(program: Command, world: World, finish: Finish): void {
  program
    .command('arena')
    .description('play Battleship bots against each other, in any language')
    .argument('[bots...]', `two or more, each ${BOT}`, (text, earlier?: string[]) => read.each(readBot(text), earlier))
    .option('--rounds <n>', 'rounds for each pairing (default: 100)', read.wholeNumber('--rounds'))
    .option('--seed <seed>', 'the same seed gives the same result')
    .option('--rules <rules>', 'classic or quick (default: classic)', readRules)
    .option('--json', 'for a script to read')
    .option('--out <file>', 'also write the standings as CSV')
    .option(...FORCE)
    .option('--show <pairing:round>', 'replay a round of the last run, shot by shot', readRound)
    .addHelpText(
      'after',
      examples(
        ['arena "python3 my-bot.py" medium hard', 'See how your bot does'],
        ['arena hard expert --rounds 1000 --seed 7 --json', 'A result that anyone can repeat'],
        ['arena --show 1:50', 'Replay round 50 of the first pairing'],
      ),
    )
    .action(async (bots: string[], { show, ...flags }: ArenaFlags & { readonly show?: RoundNumber }) => {
      if (show && (bots.length > 0 || Object.keys(flags).length > 0))
        throw new read.UsageError('--show replays a round of the last run: give it with no bots or other options.');
      if (show) finish(await (await import('./bots/arena-show.ts')).showRound(world, show));
      else finish(await (await import('./bots/arena.ts')).arena(world, bots, flags));
    });
}

export function addBot(program: Command, world: World, finish: Finish): void {
  program
    .command('bot')
    .description('speak the Battleship bot protocol, or seat a bot in a lounge')
    .argument('<bot>', BOT, readBot)
    .option('--lounge <address>', 'take challenges from people in that lounge', read.address)
    .option('--name <name>', "its name in the lounge (default: the bot's own)", read.name)
    .addHelpText(
      'after',
      examples(
        ['bot expert', 'Answer the protocol on standard input and output'],
        ['bot "python3 my-bot.py" --lounge localhost', 'Let people challenge your bot'],
      ),
    )
    .action(async (bot: string, { lounge, name }: { readonly lounge?: Address; readonly name?: string }) => {
      if (!lounge && name !== undefined) throw new read.UsageError('--name is for a lounge: add --lounge.');
      if (lounge?.code)
        throw new read.UsageError("A bot waits to be challenged: give the lounge's address, not an invite.");
      if (lounge) finish(await (await import('./bots/bot-lounge.ts')).sit(world, bot, lounge, name));
      else finish(await (await import('./bots/bot.ts')).speak(world, bot));
    });
}
