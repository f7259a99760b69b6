import type { WebGame } from '../web-game.ts';
import Poster from './Poster.svelte';

export const battleship: WebGame<'battleship'> = {
  Poster,
  screen: () => import('./Battleship.svelte'),
  pages: { proof: { icon: 'bot', load: () => import('./proof/Proof.svelte') } },
};
