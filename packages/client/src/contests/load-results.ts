import type { Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { ContestInfo, ContestResults } from '@crosscade/core/protocol';
import type { LoungeClient } from '../lounge/lounge-client.ts';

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
