import type { Presenter, Table } from '@crosscade/client';
import { MatchController, traceTable } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import { onDestroy } from 'svelte';
import { getArcade } from '../../platform/arcade.ts';

/** A screen stays at one table for life. Another table gets a new screen. */
export interface ScreenProps<K extends GameId> {
  readonly table: Table<K>;
  readonly onleave: () => void;
}

/** Seats the player for as long as the calling component lives. */
export function useController<K extends GameId, Ui, Intent>(
  table: () => Table<K>,
  presenter: Presenter<K, Ui, Intent>,
): MatchController<K, Ui, Intent> {
  const { preferences, log, documents } = getArcade();
  const controller = new MatchController(
    table(),
    presenter,
    { ...preferences.settings, locale: navigator.language },
    documents,
  );
  onDestroy(traceTable(controller.table, log.trace));
  onDestroy(() => controller.close());
  return controller;
}
