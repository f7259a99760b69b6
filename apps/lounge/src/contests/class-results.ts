import type { Score } from '@crosscade/core/contest';
import { ranked, scoreOf } from '@crosscade/core/contest';
import type { ClassInfo, ClassResults, Me, Person } from '@crosscade/core/protocol';
import { gameOf } from '../matches/terms.ts';
import type { StoredAttempt, StoredEntrant } from '../store/contest-store.ts';
import type { Store } from '../store/store.ts';

/** So that a page of results stays well within what a client takes in one message. */
const ROUNDS_A_PAGE = 2_500;

type Standing = Person & Score & { readonly rank: number; readonly attempts: readonly StoredAttempt[] };

/** Of those who have had a seat. */
export function standingsOf(entrants: readonly StoredEntrant[], attempts: readonly StoredAttempt[]): Standing[] {
  const byMatch = new Map(entrants.map(({ match }): [string | null, StoredAttempt[]] => [match, []]));
  for (const attempt of attempts) byMatch.get(attempt.match)?.push(attempt);
  const seated = entrants.filter(({ match }) => match !== null).sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return ranked(
    seated.map(({ id, name, match }) => {
      const own = byMatch.get(match) ?? [];
      return { id, name, attempts: own, ...scoreOf(own) };
    }),
  );
}

/** Every pupil's for a host, and their own for anybody else, who is told of no item that they have not played. */
export async function resultsFor(
  me: Me,
  store: Store,
  { contest, deal }: { readonly contest: ClassInfo; readonly deal: readonly unknown[] },
  from: number,
): Promise<ClassResults> {
  const game = gameOf(contest.terms);
  const names = deal.map((setup, index) => game.solo?.itemName(setup, index + 1) ?? '');
  // Invented figures share one name.
  const items = names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${index + 1}`,
  );
  const own = me.host ? null : await store.entrants(contest.id, me.id);
  const all = own
    ? await standingOfOne(store, contest.id, own[0])
    : standingsOf(await store.entrants(contest.id), await store.attempts(contest.id));
  const next = from + Math.floor(ROUNDS_A_PAGE / Math.max(1, items.length));
  const page = all.slice(from, next);
  return {
    contest,
    over: contest.phase === 'over',
    items: me.host ? items : [],
    standings: page.map(({ rank, id, name, points, mistakes, time }) => ({ rank, id, name, points, mistakes, time })),
    rounds: page.flatMap(({ id, name, attempts }) =>
      attempts.map(({ round, item, verdict, time, mistakes }) => ({
        id,
        name,
        round,
        index: item,
        item: items[item] ?? '',
        verdict,
        time,
        mistakes,
      })),
    ),
    next: next < all.length ? next : undefined,
  };
}

/** A whole class asks at once when a round ends, so each reads only their own rows, and has the rank counted by the store. */
async function standingOfOne(
  store: Store,
  contest: string,
  { id, name, match }: Partial<StoredEntrant> = {},
): Promise<Standing[]> {
  if (!id || !name || !match) return [];
  const attempts = await store.attempts(contest, match);
  const score = scoreOf(attempts);
  return [{ id, name, attempts, ...score, rank: 1 + (await store.countAhead(contest, score)) }];
}
