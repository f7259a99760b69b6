import type { WebGame } from '../web-game.ts';
import Poster from './Poster.svelte';

export const tictactoe: WebGame<'tictactoe'> = {
  Poster,
  screen: () => import('./TicTacToe.svelte'),
};
