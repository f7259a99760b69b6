import type { Table } from '@crosscade/client';
import type { Score, Scores } from '@crosscade/client/tangram';
import { loadScores, timeToBeat, watchForRecords } from '@crosscade/client/tangram';
import type { TangramView } from '@crosscade/core/games/tangram';
import { onMount } from 'svelte';
import { getArcade } from '../../platform/arcade.ts';

interface Records {
  /** The last round that set a record. */
  readonly setIn: number | null;
  readonly scores: Scores | null;
  bestFor(view: TangramView): Score | undefined;
}

/** Enters a table's results in the high scores for as long as the calling component lives. */
export function keepRecords(table: () => Table<'tangram'>): Records {
  const { documents, announcer } = getArcade();
  let scores = $state.raw<Scores | null>(null);
  let setIn = $state<number | null>(null);
  const load = (): void => void loadScores(documents, table().current.view.outline).then((loaded) => (scores = loaded));

  onMount(() => {
    load();
    return watchForRecords(table(), documents, (round) => {
      setIn = round;
      announcer.say('New record!');
      load();
    });
  });

  return {
    get setIn() {
      return setIn;
    },
    get scores() {
      return scores;
    },
    bestFor: (view) => (scores ? timeToBeat(scores, view) : undefined),
  };
}
