// The settings that have a few values each, as every front end offers them.
import type { Settings } from '../storage/settings.ts';
import type { Field } from './listing.ts';

export interface Preference extends Field<Partial<Settings>> {
  readonly about: string;
}

const ON_DEVICE = {
  terminal: {
    sound: { label: 'Bell', about: 'It rings on your turn against a person, and on a challenge.' },
    colours: 'Auto is light where the terminal says that it is.',
  },
  browser: {
    sound: { label: 'Sound', about: "The games' sounds, and a call on a challenge." },
    colours: 'Auto is light where this device says that it is.',
  },
};

/**
 * Each option's result is only the change that it makes. So nothing is stored that the player did not choose, and
 * nothing is overwritten that another tab or terminal has changed.
 */
export function preferences(settings: Settings, device: keyof typeof ON_DEVICE): Preference[] {
  const { sound, colours } = ON_DEVICE[device];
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
    { ...sound, options: optionsFor('sound', { On: true, Off: false }) },
    {
      label: 'Colours',
      about: colours,
      options: optionsFor('colours', { Auto: 'auto', Dark: 'dark', Light: 'light' }),
    },
  ];
}
