import type { DailyRecord, Day, DocumentStore } from '@crosscade/client';
import { dayAt, loadDailies, NO_DAILIES, untilTomorrow } from '@crosscade/client';
import { on } from 'svelte/events';
import { clock } from '../../platform/clock.ts';

/** Today's date and the device's results, kept true through midnight, a night's sleep and play in another tab. */
export class Dailies {
  today: Day = $state(dayAt(clock.now()));
  record: DailyRecord = $state.raw(NO_DAILIES);

  constructor(documents: DocumentStore) {
    const look = (): void => {
      this.today = dayAt(clock.now());
      void loadDailies(documents).then((record) => (this.record = record));
    };
    $effect(() => {
      look();
      return on(document, 'visibilitychange', look);
    });
    $effect(() => (this.today ? clock.after(untilTomorrow(clock.now()), look) : undefined));
  }
}
