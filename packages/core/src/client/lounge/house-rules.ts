// How a host's controls are put into words.
import type { HouseRules, Order } from '../../protocol/index.ts';
import { catalog, WORD_GAME } from '../menu/catalog.ts';
import type { Field } from '../menu/field.ts';

export interface HouseRule extends Field<Order> {
  readonly about: string;
}

const CHATS = [
  ['On', 'on'],
  ['Set phrases', 'phrases'],
  ['Off', 'off'],
] as const;

const DRAWINGS = [
  ["Player's choice", false],
  ['Balloons only', true],
] as const;

/** The rules that have a few values each. An option's result is the order that brings it about. */
export const houseRules = (house: HouseRules): HouseRule[] => [
  {
    label: 'Chat',
    about: 'What the others may say. You can always speak.',
    options: CHATS.map(([label, chat]) => ({ label, chosen: chat === house.chat, result: { act: 'chat', chat } })),
  },
  {
    label: 'Drawing',
    about: `${catalog[WORD_GAME].title}'s gentle drawing has balloons that pop, and no gallows.`,
    options: DRAWINGS.map(([label, gentle]) => ({
      label,
      chosen: gentle === house.gentle,
      result: { act: 'gentle', gentle },
    })),
  },
];

export const WORD_LIST_RULE = { label: 'Word list', none: 'No list of yours is on offer.' };

export const PASSWORD_RULE = {
  label: 'Password',
  title: 'A password for the lounge',
  about: 'Newcomers will need it. Whoever is here already will not.',
  stated: ({ locked }: HouseRules): string =>
    locked ? 'Newcomers need the password.' : 'Anybody with the address can come in.',
};

/** What a host is asked before a player is removed. */
export const removalOf = (name: string): { readonly question: string; readonly consequence: string } => ({
  question: `Remove ${name}?`,
  consequence: `${name} will lose any match under way, and stay out under that name until you readmit them.`,
});
