import type { Field, Terms } from '@crosscade/client';
import { defaultChoices } from '@crosscade/client';
import { OUTLINE_CHOICES, withPicked } from '@crosscade/client/tangram';
import type { Figure } from '@crosscade/core/games/tangram';
import { shapeKey } from '@crosscade/core/games/tangram';

/** The usual terms of a puzzle played alone. */
export function termsAlone(outline: boolean): Terms<'tangram'> {
  // The default terms of a game are that game's.
  const terms = defaultChoices('tangram').terms as Terms<'tangram'>;
  return { ...terms, options: { ...terms.options, outline } };
}

/** The setup form's row, for the pages that have no form. */
export const outlineField = (outline: boolean): Field<boolean> => ({
  label: 'Outline',
  options: Object.entries(OUTLINE_CHOICES).map(([label, choice]) => ({
    label,
    chosen: choice.outline === outline,
    result: choice.outline,
  })),
});

/** Where a figure comes among those picked, from 1, or 0 if it is not picked. */
export const placeOf = ({ options }: Terms<'tangram'>, figure: Figure): number =>
  options.chosen.map(shapeKey).indexOf(shapeKey(figure)) + 1;

export function toggled(terms: Terms<'tangram'>, figure: Figure): Terms<'tangram'> {
  const { chosen } = terms.options;
  const place = placeOf(terms, figure);
  return withPicked(terms, place > 0 ? chosen.toSpliced(place - 1, 1) : [...chosen, figure]);
}
