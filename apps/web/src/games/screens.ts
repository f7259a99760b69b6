import type { GameId } from '@crosscade/core/games';
import type { Component } from 'svelte';
import type { ScreenProps } from './cabinet/sit.ts';

type Screen<K extends GameId> = Component<ScreenProps<K>>;

const screens: { readonly [K in GameId]: () => Promise<{ default: Screen<K> }> } = {
  battleship: () => import('./battleship/Battleship.svelte'),
  hangman: () => import('./hangman/Hangman.svelte'),
  tangram: () => import('./tangram/Tangram.svelte'),
  tictactoe: () => import('./tictactoe/TicTacToe.svelte'),
};

export const loadScreen = async <K extends GameId>(game: K): Promise<Screen<K>> => (await screens[game]()).default;

/** A failure is left for the moment when the screen is needed, which has a place to show it. */
export const preloadScreens = (): Promise<unknown> => Promise.allSettled(Object.values(screens).map((load) => load()));
