import type { GivenFlags, Terms } from '@crosscade/client';
import { DocumentStore, valuesOf } from '@crosscade/client';
import {
  findFigure,
  isFigureLink,
  loadOwnFigures,
  readFigureLink,
  withFigures,
  withFiguresFrom,
} from '@crosscade/client/tangram';
import type { Figure } from '@crosscade/core/games/tangram';
import { gallery, MOST_IN_A_ROUND } from '@crosscade/core/games/tangram';
import type { Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import { usable, UsageError } from '../../commands/arguments.ts';
import { capabilitiesOf } from '../../own-machine.ts';
import type { World } from '../../platform/world.ts';
import type { Dealt } from '../terminal-game.ts';
import { loadPlayable, ownFigures, skippedLines, skippedSummary } from './figure-file.ts';

/** Each is a link, or the name of one of the gallery's figures or else of one of the player's own. */
async function figuresCalled(world: World, names: readonly string[]): Promise<Figure[]> {
  if (names.length === 0) return [];
  const mine = await loadOwnFigures(new DocumentStore(capabilitiesOf(world).storage));
  return names.map((name) =>
    usable(isFigureLink(name) ? readFigureLink(name) : findFigure(name, [...gallery(), ...mine])),
  );
}

/** The figures that are named come first. A file supplies those, and the rest of the match too. */
export async function dealFigures(
  world: World,
  asked: Terms<'tangram'>,
  flags: GivenFlags,
  seed: string,
): Promise<Result<Dealt<'tangram'>>> {
  const [names, path] = [valuesOf(flags, 'figure'), valuesOf(flags, 'figures').at(-1)];
  // Several figures that are named make one round, unless its length or a series is asked for.
  const oneRound = names.length > 0 && asked.rounds === 1 && valuesOf(flags, 'fastest').length === 0;
  const terms = oneRound ? { ...asked, options: { ...asked.options, count: names.length } } : asked;
  const room = Math.min(MOST_IN_A_ROUND, terms.options.count * terms.rounds);
  if (names.length > room) throw new UsageError(`This match has room for ${room} of the figures named: name fewer.`);
  if (path === undefined) return ok({ terms: withFigures(terms, await figuresCalled(world, names)) });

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
    ownFigures.set(arcade, file.value);
    // The full screen hides standard error until the player leaves.
    arcade.announce(skippedSummary(file.value));
  };
  return ok({ terms: withFigures(terms, chosen), prepare });
}
