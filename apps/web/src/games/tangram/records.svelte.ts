import type { Table } from '@crosscade/core/client';
import type { Score, Scores } from '@crosscade/core/client/tangram';
import { watchForRecords, loadScores, scoresFor } from '@crosscade/core/client/tangram';
import type { Figure } from '@crosscade/core/games/tangram';
import { onMount } from 'svelte';
import { getArcade } from '../../platform/arcade.ts';

const FASTEST_FIVE = 5;

export interface Records {
  /** The last round that set a record. */
  readonly setIn: number | null;
  /** The time to beat in a round of this many figures. */
  bestFor(figure: Figure, count: number): Score | undefined;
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
    bestFor(figure, count) {
      if (count === FASTEST_FIVE) return scores?.fastestFive[0];
      return scores && count === 1 ? scoresFor(scores, figure)?.best[0] : undefined;
    },
  };
}
