import type { Terms } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Component } from 'svelte';
import type { IconName } from '../widgets/Icon.svelte';
import type { ScreenProps } from './frame/use-controller.ts';

type Lazy<Props extends object> = () => Promise<{ default: Component<Props> }>;

export interface FormRowProps<K extends GameId> {
  readonly terms: Terms<K>;
  readonly seed: string | null;
  readonly onchange: (terms: Terms<K>) => void;
}

/** What the browser knows of a game. It is on the first page, so all but the poster is imported on demand. */
export interface WebGame<K extends GameId> {
  /** Its art, which fills whatever box it is put in. */
  readonly Poster: Component;
  readonly screen: Lazy<ScreenProps<K>>;
  /** A row of the setup form for what is no plain choice, such as a file. */
  readonly formRow?: Lazy<FormRowProps<K>>;
  /** A screen for each of the manifest's pages, by its id. Its address is `#/GAME/ID`. */
  readonly pages?: Readonly<Record<string, { readonly icon: IconName; readonly load: Lazy<Record<string, never>> }>>;
}
