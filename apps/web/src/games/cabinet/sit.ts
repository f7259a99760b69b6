import type { Presenter, Table } from '@crosscade/core/client';
import { Sitting, traceTable } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';
import { onDestroy } from 'svelte';
import { getArcade } from '../../platform/arcade.ts';

/** A screen stays at one table for life. Another table gets a new screen. */
export interface ScreenProps<K extends GameId> {
  readonly table: Table<K>;
  readonly onleave: () => void;
}

/** Seats the player for as long as the calling component lives. */
export function sit<K extends GameId, Ui, Intent>(
  table: () => Table<K>,
  presenter: Presenter<K, Ui, Intent>,
): Sitting<K, Ui, Intent> {
  const { preferences, logbook } = getArcade();
  const sitting = new Sitting(table(), presenter, preferences.settings);
  onDestroy(traceTable(sitting.table, logbook.trace));
  onDestroy(() => sitting.close());
  return sitting;
}
