import type { GameId } from '@crosscade/core/games';
import type { Component } from 'svelte';
import Battleship from './battleship/Poster.svelte';
import Hangman from './hangman/Poster.svelte';
import Tangram from './tangram/Poster.svelte';
import TicTacToe from './tictactoe/Poster.svelte';

/** Each game's art, which fills whatever box it is put in. */
export const posters: Readonly<Record<GameId, Component>> = {
  battleship: Battleship,
  hangman: Hangman,
  tangram: Tangram,
  tictactoe: TicTacToe,
};
