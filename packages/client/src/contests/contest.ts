// What class rounds and tournaments have in common.
import type { Millis, Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { ContestInfo, ContestResults } from '@crosscade/core/protocol';
import type { KnownContest, Lobby } from '../lounge/lobby.ts';
import type { LoungeClient } from '../lounge/lounge-client.ts';
import { catalog } from '../menu/catalog.ts';
import { holdsSeat } from '../table.ts';

const KINDS = { class: '', timed: ' tournament', league: ' league', knockout: ' knockout' };

export const contestTitle = ({ title, terms, kind }: ContestInfo): string =>
  title || catalog[terms.game].title + KINDS[kind];

/** The number that a countdown shows, or null when there is none. */
export const countdownAt = ({ phase, startsIn, heardAt }: KnownContest, now: Millis): number | null =>
  phase === 'countdown' ? Math.max(1, Math.ceil(((startsIn ?? 0) - (now - heardAt)) / 1000)) : null;

/** Of the whole round's clock, where it has one. */
export const timeLeftAt = ({ phase, timeLeft, heardAt }: KnownContest, now: Millis): Millis | null =>
  timeLeft === null || phase === 'over' ? null : Math.max(0, timeLeft - (phase === 'running' ? now - heardAt : 0));

export const isInMatch = ({ table }: Pick<Lobby, 'table'>): boolean =>
  table !== null && holdsSeat(table.current) && !table.current.series.over;

/** All of their pages. Without an id, those of the last contest. */
export async function loadResults(lounge: Pick<LoungeClient, 'contest'>, id?: string): Promise<Result<ContestResults>> {
  const pages: ContestResults[] = [];
  for (;;) {
    const last = pages.at(-1);
    const page = await lounge.contest({
      type: 'contest',
      act: 'results',
      id: last?.contest.id ?? id,
      from: last?.next,
    });
    if (!page.ok) return page;
    pages.push(page.value.results);
    if (page.value.results.next !== undefined) continue;
    const all = (part: 'standings' | 'rounds'): unknown[] => pages.flatMap((one): readonly unknown[] => one[part]);
    // The pages are all of one contest, and so of one kind.
    return ok({ ...page.value.results, standings: all('standings'), rounds: all('rounds') } as ContestResults);
  }
}

/** The latest first. Ask again with the last of them for those before it. */
export async function earlierContests(
  lounge: LoungeClient,
  only: 'classes' | 'tournaments',
  last?: ContestInfo,
): Promise<Result<readonly ContestInfo[]>> {
  const listed = await lounge.contest({ type: 'contest', act: 'list', only, before: last?.date });
  return listed.ok ? ok(listed.value.contests) : listed;
}
