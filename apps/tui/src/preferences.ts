// The settings that have a few values each, as the screens and plain mode both offer them.
import type { Field, Settings } from '@crosscade/core/client';

export interface Preference extends Field<Partial<Settings>> {
  readonly about: string;
}

/** Each option's result is only the change that it makes, so nothing is stored that the player did not choose. */
export function preferences(settings: Settings): Preference[] {
  const optionsFor = <K extends keyof Settings>(
    key: K,
    values: Readonly<Record<string, Settings[K]>>,
  ): Preference['options'] =>
    Object.entries(values).map(([label, value]) => ({
      label,
      chosen: settings[key] === value,
      result: { [key]: value },
    }));
  return [
    {
      label: 'Rows',
      about: "How Battleship's rows are numbered.",
      options: optionsFor('firstRow', { '1-10': 1, '0-9': 0 }),
    },
    {
      label: 'Drawing',
      about: "What hangman's wrong guesses do. Balloons only pop.",
      options: optionsFor('drawing', { Gallows: 'gallows', Balloons: 'balloons' }),
    },
    {
      label: 'Bell',
      about: 'It rings on your turn against a person, and on a challenge.',
      options: optionsFor('sound', { On: true, Off: false }),
    },
    {
      label: 'Colours',
      about: 'Auto is light where the terminal says that it is.',
      options: optionsFor('colours', { Auto: 'auto', Dark: 'dark', Light: 'light' }),
    },
  ];
}
