import type { Terms } from '@crosscade/client';
import { withPicked } from '@crosscade/client/tangram';
import type { Figure } from '@crosscade/core/games/tangram';
import { shapeKey } from '@crosscade/core/games/tangram';

/** Where a figure comes among those picked, from 1, or 0 if it is not picked. */
export const placeOf = ({ options }: Terms<'tangram'>, figure: Figure): number =>
  options.chosen.map(shapeKey).indexOf(shapeKey(figure)) + 1;

export function toggled(terms: Terms<'tangram'>, figure: Figure): Terms<'tangram'> {
  const { chosen } = terms.options;
  const place = placeOf(terms, figure);
  return withPicked(terms, place > 0 ? chosen.toSpliced(place - 1, 1) : [...chosen, figure]);
}
