import type { WebGame } from '../web-game.ts';
import Poster from './Poster.svelte';

export const fourinarow: WebGame<'fourinarow'> = {
  Poster,
  screen: () => import('./FourInARow.svelte'),
};
