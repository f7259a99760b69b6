import type { Day } from '@crosscade/client';
import { DAILY_GAMES, oneOf, parseDay } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Command } from 'commander';
import type { World } from '../platform/world.ts';
import { usable } from './arguments.ts';
import type { PlayerFlags } from './launch.ts';
import { launch } from './launch.ts';
import type { Finish } from './subcommand.ts';
import { examples, forPlayer } from './subcommand.ts';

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
