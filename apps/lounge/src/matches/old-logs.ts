import type { Cancel, Millis } from '@crosscade/core/kernel';
import { DAY } from '@crosscade/core/match';
import type { Ports } from '../ports.ts';
import type { Matches } from './matches.ts';
import { progressOf } from './progress.ts';
import { isOver } from './results.ts';

const FIRST_AFTER: Millis = 1_000;
const EVERY: Millis = 3_600_000;

/** A seat is often kept at a match that is long over, by a player who has only closed the page. One that cannot be read is kept. */
async function isFinished({ store, time }: Ports, id: string): Promise<boolean> {
  const progress = progressOf(await store.match(id), time.now());
  return progress.ok && isOver(progress.value.match);
}

async function dropOld(ports: Ports, matches: Matches, days: number, stopped: () => boolean): Promise<void> {
  const { store, date, log } = ports;
  let dropped = 0;
  for (let after: string | null = ''; after !== null && !stopped(); await new Promise(setImmediate)) {
    const page = await store.oldMatches(date() - days * DAY, after);
    const ids: string[] = [];
    for (const { id, seated } of page.matches)
      if (!matches.withId(id) && (!seated || (await isFinished(ports, id)))) ids.push(id);
    await store.dropMatches(ids);
    [after, dropped] = [page.next, dropped + ids.length];
  }
  if (dropped > 0) log.info({ matches: dropped }, 'old logs dropped');
}

/** Drops the logs of the matches that ended more than `days` ago, now and every hour. Gives the way to stop that. */
export function keepLogsFor(days: number, ports: Ports, matches: Matches): () => Promise<void> {
  let [stopped, dropping] = [false, Promise.resolve()];
  let cancel: Cancel;
  function drop(): void {
    dropping = dropOld(ports, matches, days, () => stopped)
      .catch((error: unknown) => ports.log.warn({ err: error }, 'old logs not dropped'))
      .then(() => void (stopped || (cancel = ports.clock.after(EVERY, drop))));
  }
  cancel = ports.clock.after(FIRST_AFTER, drop);
  return () => {
    stopped = true;
    cancel();
    return dropping;
  };
}
