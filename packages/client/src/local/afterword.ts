// What a screen says of a player's run.
import type { Level } from '@crosscade/ai/levels';
import { LEVEL_NAMES, LEVELS } from '@crosscade/ai/levels';
import type { GameId } from '@crosscade/core/games';
import type { Terms } from '@crosscade/core/match';
import { countedInGroups } from '../counting.ts';
import type { Manifest } from '../games/manifest.ts';
import { catalog } from '../games/registry.ts';
import type { Player, Snapshot } from '../table.ts';

const WINS_FOR_NEXT_LEVEL = 3;

/** The level that a person plays against: the computer's, or else the game's own. */
export function levelMet({ game, options }: Pick<Terms, 'game' | 'options'>, players: readonly Player[]): Level | null {
  const { soloLevel }: Manifest<GameId> = catalog[game];
  return players[0]?.level ? null : (players[1]?.level ?? soloLevel?.of(options) ?? null);
}

/** The words found and missed at this table, say, in a game that deals from lists. A series has its own score. */
export function runningScore<K extends GameId>(
  game: K,
  { run, terms, players }: Snapshot<K>,
): { readonly won: number; readonly missed: number } | null {
  return run && catalog[game].lists && players.length === 1 && terms.rounds === 1
    ? { won: run.won, missed: run.played - run.won }
    : null;
}

/** Once a round is over: that a list is finished, or that it is time for the next level. */
export function afterwordOf<K extends GameId>(
  game: K,
  { run, ending, series, terms, players, left }: Snapshot<K>,
): string | null {
  if (!run || !ending) return null;
  const level = levelMet({ game, options: terms.options }, players);
  const next =
    level && series.over && !left[0] && run.streak >= WINS_FOR_NEXT_LEVEL && LEVELS[LEVELS.indexOf(level) + 1];
  const { lists } = catalog[game];
  const lines = [
    lists &&
      run.pass?.left === 0 &&
      `That finishes the list of ${countedInGroups(run.pass.size, lists.item, lists.items)}.`,
    next && `${run.streak} wins in a row: try ${LEVEL_NAMES[next]} next.`,
  ];
  return lines.filter(Boolean).join(' ') || null;
}
