// `crosscade play` and `daily`. The flags for each game come from that game's manifest.
import type { Day, GivenFlags } from '@crosscade/client';
import { catalog, DAILY_GAMES, flagsOf, GAME_IDS, LEVELS, oneOf, parseDay } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Command } from 'commander';
import { terminalGames } from '../games/registry.ts';
import { capabilitiesOf } from '../own-machine.ts';
import type { World } from '../platform/world.ts';
import * as read from './arguments.ts';
import { usable } from './arguments.ts';
import type { PlayerFlags } from './launch.ts';
import { launch } from './launch.ts';
import type { PlayFlags } from './play.ts';
import type { Finish } from './subcommand.ts';
import { examples, forPlayer } from './subcommand.ts';

export function addPlay(program: Command, world: World, finish: Finish): void {
  const command = forPlayer(program.command('play'))
    .description('start a match at once')
    .argument('<game>', GAME_IDS.join(' or '), read.game)
    .option('--level <level>', `play the computer: ${LEVELS.join(', ')} (default: medium)`, read.level)
    .option('--two-players', 'play a friend at this keyboard')
    .option('--friend <name>', "that friend's name, for a history of their own", read.name)
    .option('--lounge <address>', 'print an invite link from that lounge, and wait', read.address)
    .option('--rounds <n>', 'play this many rounds', read.wholeNumber('--rounds'))
    .option('--best-of <n>', 'stop once the series is decided', read.wholeNumber('--best-of'))
    .option('--first <who>', 'who starts: me, them or toss (default: toss)', read.first)
    .option('--seed <seed>', 'the same seed gives the same match')
    .option('--clock <seconds>', 'time for each move, in a lounge', read.wholeNumber('--clock'));
  const { files } = capabilitiesOf(world);
  // Commander would fold "--no-x" into "x", and keep only the last of several values.
  const given: GivenFlags[number][] = [];
  for (const game of GAME_IDS) {
    const { flagsNote } = terminalGames[game];
    command.optionsGroup(`${catalog[game].title}${flagsNote ? ` (${flagsNote})` : ''}:`);
    for (const { name, value, help } of flagsOf(game)) {
      if (command.options.some(({ long }) => long === `--${name}`) || (value === 'file' && !files)) continue;
      command.option(value ? `--${name} <${value}>` : `--${name}`, help);
      command.on(`option:${name}`, (text?: string) => given.push([name, text ?? '']));
    }
  }
  if (files) command.addHelpText('after', examples(...GAME_IDS.flatMap((game) => terminalGames[game].examples)));
  command.action(async (game: GameId, flags: PlayFlags) =>
    finish(await (await import('./play.ts')).play(world, game, flags, given)),
  );
}

export function addDaily(program: Command, world: World, finish: Finish): void {
  forPlayer(program.command('daily'))
    .description("today's puzzles, which are the same for everybody")
    .argument('[game]', DAILY_GAMES.join(' or '), (text) => usable(oneOf('daily puzzle', DAILY_GAMES, text)))
    .option('--date <YYYY-MM-DD>', 'those of another day', (text) => usable(parseDay(text)))
    .addHelpText(
      'after',
      examples(
        ['daily', 'See what is done, and your streak'],
        [`daily ${DAILY_GAMES[0]} --date 2026-12-24`, 'Catch up on an earlier day'],
      ),
    )
    .action(async (game: GameId | undefined, flags: PlayerFlags & { readonly date?: Day }) =>
      finish(await launch(world, flags, { at: 'daily', game, day: flags.date })),
    );
}
