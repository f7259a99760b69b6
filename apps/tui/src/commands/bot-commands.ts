// `crosscade arena`, `bot` and `new-bot`: the commands for those who write programs that play.
import type { Address } from '@crosscade/client';
import { FIRST_GAME, GAME_IDS, LEVELS, oneOf } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import { DONE, must } from '@crosscade/core/kernel';
import type { Command } from 'commander';
import type { ArenaFlags } from '../bots/arena.ts';
import type { RoundNumber } from '../bots/arena-log.ts';
import type { LoungeFlags } from '../bots/bot-lounge.ts';
import { terminalGames } from '../games/registry.ts';
import type { World } from '../platform/world.ts';
import type { Language } from '../starters.ts';
import * as read from './arguments.ts';
import type { Finish } from './subcommand.ts';
import { examples, FORCE } from './subcommand.ts';

const BOT = `a level (${LEVELS.join(', ')}) or a shell command in quotes`;
const GAMES = GAME_IDS.filter((game) => terminalGames[game].bots);
const EXAMPLE = GAMES.at(-1);
const MOST_SEATS = 16;

const readGame = (text: string): GameId => read.usable(oneOf('game for bots', GAMES, text));

const GAME = ['--game <game>', `${GAMES.join(', ')} (default: ${FIRST_GAME})`, readGame] as const;
const RULES = ['--rules <rules>', 'for a game that has several sets: classic or quick (default: classic)'] as const;
const VERBOSE = ['--verbose', "show a bot's standard error as it comes"] as const;

function readBot(text: string): string {
  if (text.trim() === '') throw new read.UsageError(`A bot cannot be blank: give ${BOT}.`);
  return text;
}

function readRound(text: string): RoundNumber {
  const [, pairing, round] = /^(\d{1,9}):(\d{1,9})$/.exec(text) ?? [];
  if (pairing && round) return { pairing: Number(pairing), round: Number(round) };
  throw new read.UsageError(`"${text}" is not a round: give --show a pairing and a round, such as 1:50.`);
}

const readCount =
  (flag: string, most: number) =>
  (text: string): number => {
    const count = read.wholeNumber(flag)(text);
    if (count >= 1 && count <= most) return count;
    throw new read.UsageError(`Give ${flag} a number from 1 to ${most.toLocaleString('en')}.`);
  };

type ShowFlags = { readonly show?: RoundNumber; readonly plain?: true };

export function addArena(program: Command, world: World, finish: Finish): void {
  program
    .command('arena')
    .description('play bots against each other, in any language')
    .argument('[bots...]', `two or more, each ${BOT}`, (text, earlier?: string[]) => read.each(readBot(text), earlier))
    .option(...GAME)
    .option('--rounds <n>', 'rounds for each pairing (default: 100)', read.wholeNumber('--rounds'))
    .option('--seed <seed>', 'the same seed gives the same result')
    .option(...RULES)
    .option(...VERBOSE)
    .option('--json', 'for a script to read')
    .option('--out <file>', 'also write the standings as CSV')
    .option(...FORCE)
    .option('--show <pairing:round>', "replay a round of the last run, with the bots' standard error", readRound)
    .option('--plain', 'with --show, print the round instead')
    .addHelpText(
      'after',
      examples(
        ['arena "python3 my-bot.py" medium hard', 'See how your bot does'],
        [`arena hard expert --game ${EXAMPLE} --rounds 20 --seed 7 --json`, 'A result that anyone can repeat'],
        ['arena --show 1:50', 'Replay round 50 of the first pairing'],
      ),
    )
    .action(async (bots: string[], { show, plain, ...flags }: ArenaFlags & ShowFlags) => {
      // The run knows its own game, and its standard error is always shown.
      if (show && (bots.length > 0 || Object.keys(flags).some((flag) => flag !== 'game' && flag !== 'verbose')))
        throw new read.UsageError('--show replays a round of the last run: give it with no bots or other options.');
      if (show) finish(await (await import('../bots/show-round.ts')).showRound(world, show, plain));
      else finish(await (await import('../bots/arena.ts')).arena(world, bots, flags));
    });
}

function problemWith(flags: LoungeFlags, lounge: Address | undefined): string | null {
  const given = (...names: (keyof LoungeFlags)[]): string[] =>
    names.flatMap((name) => (flags[name] === undefined ? [] : `--${name}`));
  const [first] = given('name', 'challenge', 'quick', 'contest', 'matches', 'seats', 'rounds', 'rules', 'mixed');
  if (!lounge) return first ? `${first} is for a lounge: add --lounge.` : null;
  if (lounge.code) return "A bot takes no invite: give the lounge's address, and --challenge NAME to play somebody.";
  const [one, another] = given('challenge', 'quick', 'contest', 'seats');
  if (another) return `${one} and ${another} cannot go together: give one of them.`;
  if (flags.mixed && !flags.quick) return '--mixed is for a quick match: add --quick.';
  const [terms] = given('rounds', 'rules');
  return terms && given('challenge', 'quick').length === 0
    ? `${terms} is for a match that the bot proposes: add --challenge NAME or --quick.`
    : null;
}

export function addBot(program: Command, world: World, finish: Finish): void {
  program
    .command('bot')
    .description('speak the bot protocol, or seat a bot in a lounge')
    .argument('<bot>', BOT, readBot)
    .option(...GAME)
    .option('--lounge <address>', 'play in that lounge, where it takes challenges unless told otherwise', read.address)
    .optionsGroup('In a lounge:')
    .option('--name <name>', "its name (default: the bot's own)", read.name)
    .option('--challenge <name>', 'challenge that player or bot, to one match unless --matches says more', read.name)
    .option('--quick', 'play quick matches against other bots')
    .option('--mixed', 'with --quick, also against people who have chosen that')
    .option('--contest <id>', 'enter that tournament, and exit when it is over')
    .option('--matches <n>', 'exit after this many matches', readCount('--matches', 1_000_000))
    .option('--rounds <n>', 'rounds in a match that it proposes (default: 1)', read.wholeNumber('--rounds'))
    .option(...RULES)
    .option('--seats <n>', 'take this many challengers at once, under numbered names', readCount('--seats', MOST_SEATS))
    .option(...VERBOSE)
    .addHelpText(
      'after',
      examples(
        ['bot expert', 'Answer the protocol on standard input and output'],
        ['bot "python3 my-bot.py" --lounge localhost', 'Let people challenge your bot'],
        [`bot ./my-bot --game ${EXAMPLE} --lounge 192.168.1.20 --quick --matches 10`, 'Meet other bots'],
      ),
    )
    .action(async (bot: string, { lounge, ...flags }: LoungeFlags & { readonly lounge?: Address }) => {
      const problem = problemWith(flags, lounge);
      if (problem) throw new read.UsageError(problem);
      if (lounge) finish(await (await import('../bots/bot-lounge.ts')).playInLounge(world, bot, lounge, flags));
      else finish(await (await import('../bots/bot.ts')).speak(world, bot, flags.game));
    });
}

export function addNewBot(program: Command, world: World, finish: Finish): void {
  const readLanguage = (text: string): Language =>
    read.usable(oneOf('language', ['python', 'javascript'] as const, text));
  program
    .command('new-bot')
    .description('print a working bot to build on')
    .argument('<language>', 'python or javascript', readLanguage)
    .option(...GAME)
    .addHelpText('after', examples([`new-bot python --game ${EXAMPLE} > my-bot.py`, 'Start a bot of your own']))
    .action(async (language: Language, { game = FIRST_GAME }: { readonly game?: GameId }) => {
      const { starterText } = await import('../starters.ts');
      world.stdout.write(await starterText(must(terminalGames[game].bots, 'a starter').starter, language));
      finish(DONE);
    });
}
