// A tournament's log. Any event can follow any other: one that no longer makes sense changes nothing.
import type { Pair } from '../kernel/index.ts';
import { other } from '../kernel/index.ts';
import { forfeitUnplayed } from './league.ts';
import { RULES } from './standings.ts';
import type { Competitor, Decision, Entrant, Fixture, SeriesScore, TournamentState } from './state.ts';
import { addFixture, hasLeft, sideOf } from './state.ts';

/** `players` are those whom it concerns. An event without any concerns everybody. */
export type TournamentEvent =
  | ({ readonly type: 'joined'; readonly players: readonly [string] } & Omit<Competitor, 'id'>)
  | { readonly type: 'left'; readonly players: readonly [string]; readonly status: Exclude<Entrant['status'], 'in'> }
  | { readonly type: 'renamed'; readonly players: readonly [string]; readonly name: string }
  /** The first player has become the second. */
  | { readonly type: 'merged'; readonly players: Pair<string>; readonly name: string }
  | {
      readonly type: 'started';
      readonly players: readonly [];
      readonly seeds: readonly string[];
      readonly lots: string;
    }
  /** By the seats of the match, of which the first starts. */
  | { readonly type: 'paired'; readonly players: Pair<string>; readonly fixture: number | null; readonly match: string }
  | { readonly type: 'finished'; readonly players: Pair<string>; readonly match: string; readonly score: SeriesScore }
  | ({ readonly type: 'ruled'; readonly players: Pair<string>; readonly fixture: number } & Decision)
  | { readonly type: 'closed'; readonly players: readonly []; readonly byDate: boolean };

type EventOf<Type extends TournamentEvent['type']> = TournamentEvent & { readonly type: Type };

/** Whether a decision that was made without knowing of this event may be out of date. */
export const bearsOn = ({ players }: TournamentEvent, decided: TournamentEvent): boolean =>
  players.length === 0 ||
  decided.players.length === 0 ||
  players.some((id) => (decided.players as readonly string[]).includes(id));

/** A timed tournament takes latecomers, and the others have drawn up their fixtures. */
export const takesEntries = ({ kind, lots, closed }: TournamentState): boolean =>
  !closed && (lots === null || kind === 'timed');

function join(state: TournamentState, { players: [id], name, level, bot }: EventOf<'joined'>): void {
  if (!takesEntries(state)) return;
  const known = state.byId.get(id);
  if (known) return void Object.assign(known, { status: 'in', name, leftAt: Infinity });
  if (state.entrants.length >= RULES[state.kind].mostEntrants) return;
  const seed = state.entrants.length;
  const record = { seed, leftAt: Infinity, starts: 0, playing: 0, fixtures: [], tally: null };
  const entrant: Entrant = { id, name, level, bot, status: 'in', ...record };
  state.entrants.push(entrant);
  state.byId.set(id, entrant);
}

/** Somebody who is removed from the lounge leaves no name behind, even in a tournament that is over. */
function leave(state: TournamentState, entrant: Entrant, status: EventOf<'left'>['status']): readonly Fixture[] {
  if (state.lots === null) {
    state.entrants = state.entrants.filter((one) => one !== entrant);
    state.byId.delete(entrant.id);
  }
  if (status !== 'removed' && (state.closed || hasLeft(entrant))) return [];
  if (status === 'removed') entrant.name = '';
  if (status !== 'break' && !state.closed) entrant.leftAt = Math.min(entrant.leftAt, state.events);
  entrant.status = status;
  return state.closed ? [] : entrant.fixtures;
}

/** Where both have entered, the older entry goes on and the newer is withdrawn. */
function merge(state: TournamentState, entrant: Entrant, { players, name }: EventOf<'merged'>): readonly Fixture[] {
  if (state.byId.has(players[1])) return leave(state, entrant, 'withdrawn');
  state.byId.delete(entrant.id);
  state.byId.set(players[1], Object.assign(entrant, { id: players[1], name }));
  return [];
}

function start(state: TournamentState, { seeds, lots }: EventOf<'started'>): readonly Fixture[] {
  if (state.lots !== null) return [];
  const places = new Map(seeds.map((id, place) => [id, place]));
  state.entrants.sort((a, b) => (places.get(a.id) ?? seeds.length) - (places.get(b.id) ?? seeds.length));
  state.entrants.forEach((entrant, seed) => (entrant.seed = seed));
  state.lots = lots;
  RULES[state.kind].draw(state);
  return state.fixtures;
}

function pair(state: TournamentState, { players, fixture: id, match }: EventOf<'paired'>): readonly Fixture[] {
  const [first, second] = players.map((player) => state.byId.get(player));
  if (!first || !second) return [];
  const round = Math.max(first.fixtures.length, second.fixtures.length) + 1;
  const fixture = id === null ? addFixture(state, round, [first, second]) : state.fixtures[id];
  if (!fixture) return [];
  const series = { match, starter: sideOf(fixture, first), score: null };
  fixture.series.push(series);
  state.inPlay.set(match, { fixture, series, seats: [first, second] });
  first.starts++;
  second.starts--;
  for (const entrant of [first, second]) entrant.playing++;
  return [fixture];
}

function finish(state: TournamentState, { match, score }: EventOf<'finished'>): readonly Fixture[] {
  const played = state.inPlay.get(match);
  if (!played) return [];
  const { fixture, series, seats } = played;
  const { winner, wins, noShow } = score;
  state.inPlay.delete(match);
  series.score =
    series.starter === 0
      ? score
      : { ...score, winner: winner === null ? null : other(winner), wins: [wins[1], wins[0]] };
  for (const [seat, entrant] of seats.entries()) {
    entrant.playing--;
    // Else they would keep one rival after another waiting.
    const absent = noShow && winner !== seat && !fixture.ruling && !entrant.level;
    if (absent && state.kind === 'timed' && entrant.status === 'in') entrant.status = 'break';
  }
  return [fixture];
}

/** Somebody has to go through, so in a knockout a void fixture is played again. */
function rule(state: TournamentState, { fixture: id, by, winner }: EventOf<'ruled'>): readonly Fixture[] {
  const fixture = state.fixtures[id];
  if (!fixture) return [];
  if (by === 'void' && state.kind === 'knockout' && !state.closed)
    Object.assign(fixture, { ruling: null, series: [], replayed: true });
  else fixture.ruling = { by, winner };
  return [fixture];
}

function close(state: TournamentState, { byDate }: EventOf<'closed'>): readonly Fixture[] {
  if (state.closed) return [];
  if (byDate && state.kind === 'league') forfeitUnplayed(state);
  state.closed = true;
  return state.kind === 'timed' ? [] : state.fixtures;
}

function changesBy(state: TournamentState, event: TournamentEvent): readonly Fixture[] {
  const entrant = state.byId.get(event.players[0] ?? '');
  switch (event.type) {
    case 'joined':
      join(state, event);
      return [];
    case 'renamed':
      if (entrant && entrant.status !== 'removed') entrant.name = event.name;
      return [];
    case 'left':
      return entrant ? leave(state, entrant, event.status) : [];
    case 'merged':
      return entrant ? merge(state, entrant, event) : [];
    case 'started':
      return start(state, event);
    case 'paired':
      return pair(state, event);
    case 'finished':
      return finish(state, event);
    case 'ruled':
      return rule(state, event);
    case 'closed':
      return close(state, event);
  }
}

export function applyEvent(state: TournamentState, event: TournamentEvent): void {
  state.events++;
  const changed = changesBy(state, event);
  if (changed.length > 0) RULES[state.kind].settle(state, changed);
}
