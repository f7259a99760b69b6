import type { Terms } from '@crosscade/core/client';
import { withFigures } from '@crosscade/core/client/tangram';
import type { Figure } from '@crosscade/core/games/tangram';
import { shapeKey } from '@crosscade/core/games/tangram';

/** The round becomes as long as the list. A series keeps its rounds of one figure, and deals the list in turn. */
export function withPicked(terms: Terms<'tangram'>, figures: readonly Figure[]): Terms<'tangram'> {
  const { options } = withFigures(terms, figures);
  return { ...terms, options: terms.rounds > 1 ? options : { ...options, count: Math.max(1, options.chosen.length) } };
}

/** Where a figure comes among those picked, from 1, or 0 if it is not picked. */
export const placeOf = ({ options }: Terms<'tangram'>, figure: Figure): number =>
  options.chosen.map(shapeKey).indexOf(shapeKey(figure)) + 1;

export function toggled(terms: Terms<'tangram'>, figure: Figure): Terms<'tangram'> {
  const { chosen } = terms.options;
  const place = placeOf(terms, figure);
  return withPicked(terms, place > 0 ? chosen.toSpliced(place - 1, 1) : [...chosen, figure]);
}
