// A tournament's state as the protocol tells of it.
import { phaseOf, startsIn, timeLeft } from '@crosscade/core/contest';
import type { Millis } from '@crosscade/core/kernel';
import { perSeat } from '@crosscade/core/kernel';
import type { ListedFixture, TournamentInfo, TournamentResults, TournamentRow } from '@crosscade/core/protocol';
import type { Entrant, Fixture, Placing, TournamentKind } from '@crosscade/core/tournament';
import { hasLeft, isInPlay, rivalIn, sideOf, verdictOf } from '@crosscade/core/tournament';
import type { Presence } from '../lobby/presence.ts';
import type { StoredTournament } from '../store/contest-store.ts';
import type { Contestant } from '../store/match-store.ts';

/** So that a page of results stays well within what a client takes in one message. */
const ROWS_A_PAGE = 2_000;

export const contestantOf = ({ id, name, level }: Entrant): Contestant => ({ id, name, level });

export function tournamentInfo(stored: StoredTournament, now: Millis): TournamentInfo {
  const { id, kind, title, terms, date, organiser, meetings, closingDays, closes, closed, seconds, startsAt } = stored;
  return {
    ...{ id, kind, title, terms, date, organiser, meetings, closingDays, closes, closed },
    minutes: seconds && seconds / 60,
    phase: phaseOf(stored, now),
    startsIn: startsIn(stored, now),
    timeLeft: timeLeft(stored, now),
    joinable: !closed && (startsAt === null || kind === 'timed'),
  };
}

export function rowOf(
  kind: TournamentKind,
  { entrant, rank, tally, merits }: Placing,
  presence: Presence,
): TournamentRow {
  const { id, level, bot, status, playing } = entrant;
  const { points, won, drawn, lost, streak } = tally;
  const idle = status === 'break' ? status : level || presence.card(id) ? 'free' : 'away';
  return {
    ...contestantOf(entrant),
    ...{ rank, points, won, drawn, lost, bot },
    tiebreak: kind === 'league' ? Math.max(0, merits[2] ?? 0) : undefined,
    streak: streak || undefined,
    status: hasLeft(entrant) ? 'withdrawn' : playing > 0 ? 'playing' : idle,
  };
}

export function listedFixture(fixture: Fixture): ListedFixture {
  const { id, round, players, series, replayed, result } = fixture;
  const draws = series.filter(({ score }) => score?.winner === null && !score.noShow).length;
  return {
    id,
    round,
    players: perSeat((side) => players[side] && contestantOf(players[side])),
    match: isInPlay(fixture) && !result ? series.at(-1)?.match : undefined,
    wins: series.at(-1)?.score?.wins,
    draws: result?.by === 'play' && result.winner === null ? undefined : draws || undefined,
    replayed: replayed || undefined,
    result: result ?? undefined,
  };
}

function roundsOf({ entrant, tally }: Placing): TournamentResults['rounds'] {
  const { id, name, fixtures } = entrant;
  return fixtures.flatMap((fixture, index) => {
    const [{ result, series }, rival] = [fixture, rivalIn(fixture, entrant)];
    if (!result) return [];
    return {
      id,
      name: entrant.level ? `${name} (${entrant.level})` : name,
      round: index + 1,
      fixture: fixture.id,
      item: rival?.level ? `${rival.name} (${rival.level})` : (rival?.name ?? ''),
      verdict: verdictOf(result, sideOf(fixture, entrant)),
      by: result.by,
      points: tally.earned[index] ?? 0,
      time: series.reduce((sum, { score }) => sum + (score?.time ?? 0), 0),
    };
  });
}

export function tournamentResults(
  contest: TournamentInfo,
  standings: readonly Placing[],
  presence: Presence,
  from: number,
): TournamentResults {
  let [next, rows] = [from, 0];
  for (; next < standings.length && rows < ROWS_A_PAGE; next++)
    rows += 1 + (standings[next]?.entrant.fixtures.length ?? 0);
  const page = standings.slice(from, next);
  return {
    contest,
    over: contest.phase === 'over',
    standings: page.map((placing) => rowOf(contest.kind, placing, presence)),
    rounds: page.flatMap(roundsOf),
    next: next < standings.length ? next : undefined,
  };
}
