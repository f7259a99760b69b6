import type { Terms } from '@crosscade/core/client';
import { findFigure, withFigures, withFiguresFrom } from '@crosscade/core/client/tangram';
import { MOST_IN_A_ROUND } from '@crosscade/core/games/tangram';
import type { Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import { loadPlayable, skippedLines, skippedSummary } from './figure-file.ts';
import type { World } from '../../platform/world.ts';
import { usable, UsageError } from '../../commands/arguments.ts';

export interface FigureFlags {
  readonly figure?: readonly string[];
  readonly figures?: string;
  readonly seed?: string;
}

export interface Dealt {
  readonly terms: Terms<'tangram'>;
  /** Tells the arcade of the player's file. */
  readonly prepare?: (arcade: Arcade) => void;
}

/** The figures that are named come first. A file supplies those, and the rest of the match too. */
export async function dealFigures(world: World, terms: Terms<'tangram'>, flags: FigureFlags): Promise<Result<Dealt>> {
  const { figure: names = [], figures: path, seed = crypto.randomUUID() } = flags;
  const room = Math.min(MOST_IN_A_ROUND, terms.options.count * terms.rounds);
  if (names.length > room) throw new UsageError(`This match has room for ${room} of the figures named: name fewer.`);
  if (path === undefined)
    return ok({
      terms: withFigures(
        terms,
        names.map((name) => usable(findFigure(name))),
      ),
    });

  const file = await loadPlayable(path);
  if (!file.ok) return file;
  for (const line of skippedLines(file.value)) world.stderr.write(`${line}\n`);
  const stock = file.value.figures.map(({ figure }) => figure);
  const named = names.map((name) => {
    const found = findFigure(name, stock);
    if (found.ok) return found.value;
    throw new UsageError(`There is no figure "${name}" to play in that file: "crosscade figures ${path}" lists them.`);
  });
  const others = stock.filter((figure) => !named.includes(figure));
  const chosen = [...named, ...withFiguresFrom(terms, others, seed).options.chosen].slice(0, room);
  const prepare = (arcade: Arcade): void => {
    arcade.ownFigures = file.value;
    // The full screen hides standard error until the player leaves.
    arcade.announce(skippedSummary(file.value));
  };
  return ok({ terms: withFigures(terms, chosen), prepare });
}
