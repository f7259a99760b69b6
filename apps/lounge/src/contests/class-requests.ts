// What a player can ask about a class round, and who may ask it.
import { dealClass } from '@crosscade/core/contest';
import type { Result } from '@crosscade/core/kernel';
import { DONE, ok } from '@crosscade/core/kernel';
import type { ClassPlan, ContestRequest, Me } from '@crosscade/core/protocol';
import { MOST_SECONDS, refusal } from '@crosscade/core/protocol';
import { isFreePupil } from '../lobby/presence.ts';
import { gameOf } from '../matches/terms.ts';
import type { Services } from '../services.ts';
import type { StoredClassRound } from '../store/contest-store.ts';
import type { Link } from '../transport/link.ts';
import { resultsFor } from './class-results.ts';
import type { ClassRound } from './class-round.ts';
import type { Answer } from './parts.ts';

export function createClass(parts: Services, plan: ClassPlan): Promise<Answer> | Answer {
  const { terms } = plan;
  const game = gameOf(terms);
  const dealt = dealClass(game, terms, parts.house, parts.ports.rng);
  return dealt.ok
    ? parts.contests.add({ ...plan, terms: { ...terms, ...dealt.value.terms } as typeof terms }, dealt.value.setups)
    : dealt;
}

async function again(parts: Services, { id, deal, stored }: ClassRound): Promise<Answer> {
  const attempts = await parts.ports.store.attempts(id);
  const missed = deal.filter((_, index) => attempts.some(({ item, verdict }) => item === index && verdict !== 'won'));
  if (missed.length === 0) return refusal('nothing-missed');
  const { kind, title, terms, shuffle, podium, itemSeconds, seconds } = stored;
  return parts.contests.add(
    { kind, title, terms: { ...terms, rounds: missed.length }, shuffle, podium, itemSeconds, seconds },
    missed,
  );
}

/** A class does one thing at a time, so a round that was never ended gives up its pupils to the new one. */
async function start({ ports, presence, contests }: Services, round: ClassRound): Promise<Answer> {
  if (round.phase !== 'open') return refusal('contest-started');
  for (const other of contests.classRounds())
    if (other !== round && other.stored.startsAt !== null && other.info().joinable) await other.end();
  await ports.store.addEntrants(round.id, presence.cards().filter(isFreePupil));
  return contests.start(round.id);
}

function extended(contest: StoredClassRound, more: number): Result<StoredClassRound> {
  const longer = (seconds: number | null): number | null => seconds && Math.min(MOST_SECONDS, seconds + more);
  if (contest.ended) return refusal('contest-over');
  if (contest.seconds === null && contest.itemSeconds === null) return refusal('no-clock');
  return ok({ ...contest, seconds: longer(contest.seconds), itemSeconds: longer(contest.itemSeconds) });
}

async function run(parts: Services, round: ClassRound, link: Link, request: ContestRequest): Promise<Answer> {
  const { contests, ports } = parts;
  switch (request.act) {
    case 'start':
      return start(parts, round);
    case 'pause':
    case 'resume':
      return contests.hold(round.id, request.act === 'pause');
    case 'extend':
      return contests.change<StoredClassRound>(round.id, (contest) => extended(contest, request.seconds));
    case 'podium':
      return contests.change<StoredClassRound>(round.id, (contest) => ok({ ...contest, podium: request.podium }));
    case 'end':
      return round.end();
    case 'again':
      return again(parts, round);
    case 'watch':
      return round.board.watch(link).then(() => DONE);
    case 'delete': {
      if (round.phase !== 'over' && round.phase !== 'open') return refusal('contest-not-over');
      // Those who still sit at its matches are shown out, before the matches go.
      const entrants = await ports.store.entrants(round.id);
      const seats = (await ports.store.seatsOf(entrants.map(({ id }) => id))).filter((seat) =>
        entrants.some(({ match }) => match === seat.match),
      );
      await Promise.all(seats.map(async ({ player, match }) => (await parts.matches.load(match))?.dismiss(player)));
      return contests.delete(round.id);
    }
    default:
      return refusal('wrong-kind');
  }
}

export async function answerClass(
  parts: Services,
  round: ClassRound,
  me: Me,
  link: Link,
  request: ContestRequest,
): Promise<Answer> {
  if (request.act === 'join') return round.join(me);
  if (request.act === 'leave') return round.leave(me);
  if (request.act !== 'results') return me.host ? run(parts, round, link, request) : refusal('host-only');
  await round.reconcile();
  const contest = { contest: round.info(), deal: round.deal };
  return ok({ results: await resultsFor(me, parts.ports.store, contest, request.from ?? 0) });
}
