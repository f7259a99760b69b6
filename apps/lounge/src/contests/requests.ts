// What a player can ask about contests, and who may ask it.
import { COUNTDOWN, dealClass, held, phaseOf, released } from '@crosscade/core/contest';
import { games } from '@crosscade/core/games';
import type { Game, Result, Shape } from '@crosscade/core/kernel';
import { DONE, ok, parse } from '@crosscade/core/kernel';
import type { ContestPlan, ContestRequest, FromLounge, Me } from '@crosscade/core/protocol';
import { contestPlanSchema, CONTESTS_LISTED, MOST_SECONDS, refusal } from '@crosscade/core/protocol';
import type { House } from '../lobby/house.ts';
import { isFreePupil } from '../lobby/presence.ts';
import type { Contest } from '../store/store.ts';
import type { Link } from '../transport/link.ts';
import { resultsFor } from './class-results.ts';
import type { ClassRound } from './class-round.ts';
import { infoOf } from './class-round.ts';
import type { Contests } from './contests.ts';
import type { ContestParts } from './parts.ts';

type Parts = ContestParts & { readonly contests: Contests; readonly house: House };

type Answer = Result<Pick<FromLounge & { type: 'done' }, 'contest' | 'contests' | 'results'>> | Result<void>;

async function add({ ports, contests }: Parts, plan: ContestPlan, deal: readonly unknown[]): Promise<Answer> {
  const schedule = { startsAt: null, heldAt: null, lost: 0, ended: null, endDate: null };
  const contest = { ...plan, ...schedule, id: ports.ids.id(), date: ports.date(), version: 1 };
  const added = await contests.add(contest, deal);
  return added.ok ? ok({ contest: contest.id }) : added;
}

function create(parts: Parts, asked: unknown): Promise<Answer> | Answer {
  const plan = parse(contestPlanSchema, asked, 'contest');
  if (!plan.ok) return plan;
  const { terms } = plan.value;
  const game: Game<Shape> = games[terms.game];
  const dealt = dealClass(game, terms, parts.house, parts.ports.rng);
  return dealt.ok
    ? add(parts, { ...plan.value, terms: { ...terms, ...dealt.value.terms } as typeof terms }, dealt.value.setups)
    : dealt;
}

async function again(parts: Parts, { id, deal, stored }: ClassRound): Promise<Answer> {
  const attempts = await parts.ports.store.attempts(id);
  const missed = deal.filter((_, index) => attempts.some(({ item, verdict }) => item === index && verdict !== 'won'));
  if (missed.length === 0) return refusal('nothing-missed');
  const { kind, title, terms, shuffle, podium, itemSeconds, seconds } = stored;
  return add(
    parts,
    { kind, title, terms: { ...terms, rounds: missed.length }, shuffle, podium, itemSeconds, seconds },
    missed,
  );
}

/** A class does one thing at a time, so a round that was never ended gives up its pupils to the new one. */
async function start({ ports, presence, contests }: Parts, round: ClassRound): Promise<Answer> {
  if (round.phase !== 'open') return refusal('contest-started');
  for (const other of contests.all())
    if (other !== round && other.stored.startsAt !== null && other.info().joinable) await other.end();
  await ports.store.addEntrants(round.id, Array.from(presence.guests(), ({ card }) => card).filter(isFreePupil));
  return contests.change(round.id, (contest, now) =>
    phaseOf(contest, now) === 'open' ? ok({ ...contest, startsAt: now + COUNTDOWN }) : refusal('contest-started'),
  );
}

function extended(contest: Contest, more: number): Result<Contest> {
  const longer = (seconds: number | null): number | null => seconds && Math.min(MOST_SECONDS, seconds + more);
  if (contest.ended) return refusal('contest-over');
  if (contest.seconds === null && contest.itemSeconds === null) return refusal('no-clock');
  return ok({ ...contest, seconds: longer(contest.seconds), itemSeconds: longer(contest.itemSeconds) });
}

async function run(parts: Parts, round: ClassRound, link: Link, request: ContestRequest): Promise<Answer> {
  const { contests, ports } = parts;
  switch (request.act) {
    case 'start':
      return start(parts, round);
    case 'pause':
    case 'resume':
      return contests.change(round.id, (contest, now) => {
        if (!['running', 'paused'].includes(phaseOf(contest, now))) return refusal('contest-not-running');
        return ok((request.act === 'pause' ? held : released)(contest, now));
      });
    case 'extend':
      return contests.change(round.id, (contest) => extended(contest, request.seconds));
    case 'podium':
      return contests.change(round.id, (contest) => ok({ ...contest, podium: request.podium }));
    case 'end':
      return round.end();
    case 'again':
      return again(parts, round);
    case 'watch':
      return round.board.watch(link).then(() => DONE);
    default: {
      if (round.phase !== 'over' && round.phase !== 'open') return refusal('contest-not-over');
      // Those who still sit at its matches are shown out, before the matches go.
      const entrants = await ports.store.entrants(round.id);
      const seats = (await ports.store.seatsOf(entrants.map(({ id }) => id))).filter((seat) =>
        entrants.some(({ match }) => match === seat.match),
      );
      await Promise.all(seats.map(async ({ player, match }) => (await parts.matches.load(match))?.dismiss(player)));
      return contests.delete(round.id);
    }
  }
}

export async function answerContest(parts: Parts, me: Me, link: Link, request: ContestRequest): Promise<Answer> {
  const { contests, ports } = parts;
  if (request.act === 'watch') contests.unwatch(link);
  if (request.act === 'watch' && request.id === null) return DONE;
  if (!me.host && !['join', 'leave', 'results'].includes(request.act)) return refusal('host-only');
  if (request.act === 'create') return create(parts, request.contest);
  if (request.act === 'list') {
    const stored = await ports.store.contests(CONTESTS_LISTED, request.before);
    return ok({ contests: stored.map((contest) => infoOf(contest, ports.time.now(), false)) });
  }

  const id = request.id ?? (await ports.store.contests(1))[0]?.id;
  // Another node's news of a change may still be on its way.
  const round = id === undefined ? null : await (ports.peers.possible ? contests.read(id) : contests.load(id));
  if (!round) return refusal('no-such-contest');
  if (request.act === 'join') return round.join(me);
  if (request.act === 'leave') return round.leave(me);
  if (request.act !== 'results') return run(parts, round, link, request);
  await round.tidyUp();
  return ok({
    results: await resultsFor(me, ports.store, { contest: round.info(), deal: round.deal }, request.from ?? 0),
  });
}
