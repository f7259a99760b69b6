// The settings that have a few values each, as every front end offers them.
import type { Setting } from '../games/manifest.ts';
import type { Settings } from '../storage/settings.ts';
import { catalog, GAME_IDS } from './catalog.ts';
import type { Field } from './field.ts';
import { isSet } from './field.ts';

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
  const all: Setting[] = [
    ...GAME_IDS.flatMap((game) => catalog[game].settings ?? []),
    { ...sound, choices: { On: { sound: true }, Off: { sound: false } } },
    {
      label: 'Colours',
      about: colours,
      choices: { Auto: { colours: 'auto' }, Dark: { colours: 'dark' }, Light: { colours: 'light' } },
    },
  ];
  return all.map(({ label, about, choices }) => ({
    label,
    about,
    options: Object.entries(choices).map(([name, result]) => ({
      label: name,
      result,
      chosen: isSet(settings, result),
    })),
  }));
}
