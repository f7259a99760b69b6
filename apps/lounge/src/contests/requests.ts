// Leads a request about contests to the kind that it is for.
import { DONE, ok, parse } from '@crosscade/core/kernel';
import type { ContestRequest } from '@crosscade/core/protocol';
import { contestPlanSchema, CONTESTS_LISTED, refusal } from '@crosscade/core/protocol';
import type { PresenceCard } from '../cluster/news.ts';
import type { Services } from '../services.ts';
import type { Link } from '../transport/link.ts';
import { answerClass, createClass } from './class-requests.ts';
import { classInfo } from './class-round.ts';
import type { Answer } from './parts.ts';
import { Tournament } from './tournament.ts';
import { answerTournament, createTournament } from './tournament-requests.ts';
import { tournamentInfo } from './tournament-rows.ts';

function create(parts: Services, me: PresenceCard, asked: unknown): Promise<Answer> | Answer {
  const plan = parse(contestPlanSchema, asked, 'contest');
  if (!plan.ok) return plan;
  if (plan.value.kind !== 'class') return createTournament(parts, me, plan.value);
  return me.host ? createClass(parts, plan.value) : refusal('host-only');
}

/** Class rounds are listed only for a host. */
async function list(
  { ports }: Services,
  me: PresenceCard,
  { before, only }: ContestRequest & { act: 'list' },
): Promise<Answer> {
  if (only === 'classes' && !me.host) return refusal('host-only');
  const stored = await ports.store.contests(CONTESTS_LISTED, before, me.host ? only : 'tournaments');
  const now = ports.time.now();
  return ok({
    contests: stored.map((one) => (one.kind === 'class' ? classInfo(one, now, false) : tournamentInfo(one, now))),
  });
}

export async function answerContest(
  parts: Services,
  me: PresenceCard,
  link: Link,
  request: ContestRequest,
): Promise<Answer> {
  const { contests, ports } = parts;
  if (request.act === 'watch') contests.unwatch(link);
  if (request.act === 'watch' && request.id === null) return DONE;
  if (request.act === 'create') return create(parts, me, request.contest);
  if (request.act === 'list') return list(parts, me, request);

  const id = request.id ?? (await ports.store.contests(1))[0]?.id;
  // Another node's news of a change may still be on its way.
  const contest = id === undefined ? null : await (ports.peers.possible ? contests.read(id) : contests.load(id));
  if (!contest) return refusal('no-such-contest');
  return contest instanceof Tournament
    ? answerTournament(parts, contest, me, link, request)
    : answerClass(parts, contest, me, link, request);
}
