import type { Table } from '@crosscade/core/client';
import type { Score, Scores } from '@crosscade/core/client/tangram';
import { watchForRecords, loadScores, timeToBeat } from '@crosscade/core/client/tangram';
import type { TangramView } from '@crosscade/core/games/tangram';
import { onMount } from 'svelte';
import { getArcade } from '../../platform/arcade.ts';

export interface Records {
  /** The last round that set a record. */
  readonly setIn: number | null;
  bestFor(view: TangramView): Score | undefined;
}

/** Enters a table's results in the high scores for as long as the calling component lives. */
export function keepRecords(table: () => Table<'tangram'>): Records {
  const { shelf, announcer } = getArcade();
  let scores = $state.raw<Scores | null>(null);
  let setIn = $state<number | null>(null);
  const load = (): void => void loadScores(shelf).then((loaded) => (scores = loaded));

  onMount(() => {
    load();
    return watchForRecords(table(), shelf, (round) => {
      setIn = round;
      announcer.say('New record!');
      load();
    });
  });

  return {
    get setIn() {
      return setIn;
    },
    bestFor: (view) => (scores ? timeToBeat(scores, view) : undefined),
  };
}
