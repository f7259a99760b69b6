// What a player can ask about a tournament, and who may ask it.
import type { Result } from '@crosscade/core/kernel';
import { DONE, ok, SEATS } from '@crosscade/core/kernel';
import { DAY } from '@crosscade/core/match';
import type { ContestRequest, TournamentPlan } from '@crosscade/core/protocol';
import { chatOpenTo, refusal } from '@crosscade/core/protocol';
import type { Competitor, TournamentEvent, TournamentState } from '@crosscade/core/tournament';
import { hasLeft, isBuiltOn, isOver, RULES, takesEntries } from '@crosscade/core/tournament';
import type { PresenceCard } from '../cluster/news.ts';
import { computerAt } from '../matches/computer-player.ts';
import { isSlow, suitsBots } from '../matches/terms.ts';
import type { Services } from '../services.ts';
import type { StoredTournament } from '../store/contest-store.ts';
import type { Link } from '../transport/link.ts';
import type { Answer } from './parts.ts';
import type { Tournament } from './tournament.ts';
import { tournamentResults } from './tournament-rows.ts';
import { isPerson } from './tournament-seating.ts';

/** The results of a larger one count as a look-up. */
const CHEAP_RESULTS = 256;

export async function createTournament(parts: Services, me: PresenceCard, plan: TournamentPlan): Promise<Answer> {
  const { contests, house, matchmaker, profiles, ports } = parts;
  const { kind, title, terms } = plan;
  const most = ports.limits.tournamentsPerPlayer;
  const own = contests.tournaments().filter(({ stored }) => stored.organiser === me.id && !stored.ended);
  if (!me.host && house.rules.tournaments === 'hosts') return refusal('tournaments-off');
  if (!me.host && own.length >= most) return refusal('too-many-tournaments', most);
  if (!profiles.allowsLookUp(me)) return refusal('too-many-look-ups');
  const { why } = chatOpenTo({ me, house: house.rules });
  if (why !== null && title !== '') return refusal('silenced', why, 'Leave the title out.');
  if (kind === 'timed' && isSlow(plan)) return refusal('timed-not-slow');
  const allowed = matchmaker.allowed(me, terms, 2);
  if (!allowed.ok) return allowed;
  const { meetings, closingDays } = plan.kind === 'league' ? plan : { meetings: 1, closingDays: null };
  const seconds = plan.kind === 'timed' ? plan.minutes * 60 : null;
  const unstarted = { closes: null, closed: false, endsAsked: 0 };
  return contests.add({ kind, title, terms, organiser: me.id, meetings, closingDays, seconds, ...unstarted });
}

/** The first to enter settles whether it is for people or for bots. The computer plays with either. */
function mayEnter({ log: { state }, stored }: Tournament, { id, level, bot }: Competitor): Result<void> {
  const most = RULES[state.kind].mostEntrants;
  const first = state.entrants.find((entrant) => !entrant.level);
  if (state.closed) return refusal(stored.ended ? 'contest-over' : 'entries-closed');
  if (!takesEntries(state) || (state.byId.get(id)?.leftAt ?? Infinity) < Infinity) return refusal('entries-closed');
  if (!state.byId.has(id) && state.entrants.length >= most) return refusal('tournament-full', most);
  return level || stored.terms.mixed || !first || !first.bot === !bot ? DONE : refusal('kept-apart', !!first.bot);
}

async function enter(tournament: Tournament, { id, ...who }: Competitor): Promise<Result<void>> {
  const { log } = tournament;
  const isIn = (): boolean => !log.state.closed && log.state.byId.get(id)?.status === 'in';
  await log.follow();
  const event = { type: 'joined', players: [id], ...who } as const;
  const allowed = isIn() ? null : mayEnter(tournament, { id, ...who });
  if (allowed?.ok) await log.addRegardless(event);
  tournament.noteNewEvents();
  tournament.tell(id);
  if (isIn()) return DONE;
  const why = mayEnter(tournament, { id, ...who });
  return why.ok ? refusal('not-stored') : why;
}

async function leave(tournament: Tournament, player: string, status: 'break' | 'withdrawn'): Promise<Result<void>> {
  const left = await tournament.log.add(({ byId, closed }) => {
    const entrant = byId.get(player);
    if (!entrant) return refusal('no-such-entrant');
    return ok(
      closed || hasLeft(entrant) || entrant.status === status ? null : { type: 'left', players: [player], status },
    );
  });
  tournament.tell(player);
  return left;
}

async function start({ ports, contests }: Services, { id, log, stored, phase }: Tournament): Promise<Result<void>> {
  if (phase !== 'open') return refusal('contest-started');
  await log.follow();
  const ids = log.state.entrants.map((entrant) => entrant.id);
  if (stored.kind !== 'timed' && ids.length < 2) return refusal('too-few-entrants');
  const ratings = await ports.store.ratingsOf(stored.terms.game, ids, ports.date());
  const ranked = ids.map((player, index) => ({ player, rating: ratings[index]?.rating ?? 0 }));
  const seeds = ranked.sort((a, b) => b.rating - a.rating).map(({ player }) => player);
  await log.addRegardless({ type: 'started', players: [], seeds, lots: ports.ids.secret() });
  return contests.start(id, { closes: stored.closingDays && ports.date() + stored.closingDays * DAY });
}

function ruling(state: TournamentState, request: ContestRequest & { act: 'award' | 'void' }): Result<TournamentEvent> {
  const fixture = state.fixtures[request.fixture];
  const [first, second] = fixture?.players ?? [];
  if (!fixture || !first || !second) return refusal('no-such-fixture');
  const named = request.act === 'award' ? request.winner : null;
  const winner = SEATS.find((side) => fixture.players[side]?.id === named) ?? null;
  if (named !== null && winner === null) return refusal('no-such-entrant');
  if (state.kind === 'knockout') {
    if (isBuiltOn(state, fixture)) return refusal('built-on');
    if (winner === null && (request.act === 'award' || state.closed || isOver(state))) return refusal('needs-winner');
  }
  return ok({ type: 'ruled', players: [first.id, second.id], fixture: fixture.id, by: request.act, winner });
}

/** A person is asked, by an ordinary challenge. A bot or the computer is always willing. */
async function play(
  { matchmaker }: Services,
  tournament: Tournament,
  me: PresenceCard,
  player: string,
): Promise<Result<void>> {
  const { id: contest, log, stored } = tournament;
  await log.follow();
  const [mine, theirs] = [log.state.byId.get(me.id), log.state.byId.get(player)];
  if (!mine || !theirs) return refusal('no-such-entrant');
  if (!tournament.offeredTo(mine).includes(theirs)) return refusal('no-such-fixture');
  if (!isPerson(theirs)) return (await tournament.playFixture([me.id, player], '')) ? DONE : refusal('no-such-fixture');
  const fixture = mine.fixtures.find(({ players, result }) => !result && players.includes(theirs));
  const terms = { ...stored.terms, first: fixture?.players[0] === mine ? 0 : 1 } as const;
  return matchmaker.challengeNow(me, player, { terms, contest });
}

function organise(parts: Services, tournament: Tournament, request: ContestRequest): Promise<Answer> | Answer {
  const [{ contests }, { id, log, phase }] = [parts, tournament];
  switch (request.act) {
    case 'start':
      return start(parts, tournament);
    case 'pause':
    case 'resume':
      return contests.hold(id, request.act === 'pause');
    case 'end':
      return contests.change<StoredTournament>(id, (now) =>
        ok(now.ended ? now : { ...now, endsAsked: now.endsAsked + 1 }),
      );
    case 'add':
      return enter(tournament, computerAt(request.level));
    case 'drop':
      return leave(tournament, request.player, 'withdrawn');
    case 'award':
    case 'void':
      return log.add((state) => ruling(state, request));
    case 'delete':
      return phase === 'open' || phase === 'over' ? contests.delete(id) : refusal('contest-not-over');
    default:
      return refusal('wrong-kind');
  }
}

export async function answerTournament(
  parts: Services,
  tournament: Tournament,
  me: PresenceCard,
  link: Link,
  request: ContestRequest,
): Promise<Answer> {
  const [{ presence, profiles }, { log, stored }] = [parts, tournament];
  const runsIt = me.host || stored.organiser === me.id;
  const costly = request.act === 'results' ? log.state.entrants.length > CHEAP_RESULTS : request.act === 'join';
  if (costly && !runsIt && !profiles.allowsLookUp(me)) return refusal('too-many-look-ups');
  switch (request.act) {
    case 'join':
      if (me.client === 'bot' && !suitsBots(stored.terms)) return refusal('not-for-bots', me.name);
      return enter(tournament, { id: me.id, name: me.name, bot: me.client === 'bot' || undefined });
    case 'leave':
      return leave(tournament, me.id, stored.kind === 'timed' ? 'break' : 'withdrawn').finally(() =>
        tournament.noteNewEvents(),
      );
    case 'play':
      return play(parts, tournament, me, request.player);
    case 'watch':
      await log.follow();
      link.send({ type: 'contest', contest: tournament.info(me.id) });
      return ok(tournament.board.watch(link));
    case 'results':
      await log.follow();
      if (!tournament.stored.ended && isOver(log.state)) await tournament.reconcile();
      return ok({ results: tournamentResults(tournament.info(me.id), log.standings, presence, request.from ?? 0) });
    default: {
      if (!runsIt) return refusal('organiser-only');
      const answer = await organise(parts, tournament, request);
      if (answer.ok) await tournament.reconcile();
      return answer;
    }
  }
}
