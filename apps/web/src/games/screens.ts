import type { GameId } from '@crosscade/core/games';
import type { Component } from 'svelte';
import type { ScreenProps } from './frame/use-controller.ts';
import { webGames } from './registry.ts';
import type { FormRowProps } from './web-game.ts';

export const loadScreen = async <K extends GameId>(game: K): Promise<Component<ScreenProps<K>>> =>
  (await webGames[game].screen()).default;

export const loadFormRow = async <K extends GameId>(game: K): Promise<Component<FormRowProps<K>> | undefined> =>
  (await webGames[game].formRow?.())?.default;

/** A failure is left for the moment when the screen is needed, which has a place to show it. */
export const preloadScreens = (): Promise<unknown> =>
  Promise.allSettled(
    Object.values(webGames).flatMap(({ screen, formRow }) => (formRow ? [screen(), formRow()] : [screen()])),
  );
