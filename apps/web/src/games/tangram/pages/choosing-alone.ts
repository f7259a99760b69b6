import type { Field, Terms } from '@crosscade/client';
import { defaultChoices } from '@crosscade/client';
import { OUTLINE_CHOICES } from '@crosscade/client/tangram';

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
