import type { WebGame } from '../web-game.ts';
import Poster from './Poster.svelte';

export const hangman: WebGame<'hangman'> = {
  Poster,
  screen: () => import('./Hangman.svelte'),
  formRow: () => import('./FormRow.svelte'),
};
