import type { Game, Millis, Shape } from '@crosscade/core/kernel';
import { must, perSeat } from '@crosscade/core/kernel';
import type { Match, Round } from '@crosscade/core/match';
import { standingOf } from '@crosscade/core/match';
import type { EntrantStatus } from '@crosscade/core/protocol';
import type { TournamentEvent } from '@crosscade/core/tournament';
import type { LogAppend, MatchHeader } from '../store/match-store.ts';
import type { Results, SeriesResult } from '../store/result-store.ts';

/** A round that was given up, or left to the clock, counts only if everybody had played: else a second name could farm wins. */
const wasPlayed = (game: Game<Shape>, { ending, state }: Round<Shape>): boolean =>
  ending?.by === 'play' || game.underWay(state);

export const isOver = (match: Match<Shape>): boolean => match.round.ending !== null && standingOf(match).over;

export const isRated = ({ terms, players }: MatchHeader): boolean => players.length === 2 && terms.rated !== false;

/** What is stored of the round that has just ended. One against the computer is a win or a loss only in a rated match. */
function resultsOf(
  game: Game<Shape>,
  header: MatchHeader,
  { round, dealt, forfeited }: Match<Shape>,
  date: Millis,
): Results {
  const { terms, players, contest } = header;
  const { verdicts, scores } = must(round.ending, 'an ending');
  const played = wasPlayed(game, round) && forfeited !== 'both';
  return {
    game: terms.game,
    round: dealt,
    date,
    counted: played && players.length === 2 && (isRated(header) || players.every(({ level }) => !level)),
    seats: players.map(({ id }, seat) => ({
      player: id,
      verdict: must(verdicts[seat], 'a verdict'),
      score: scores?.[seat] ?? null,
    })),
    times:
      played && !round.assisted && !contest?.order
        ? (game.feats?.(round.state) ?? []).filter(({ seat }) => !players[seat]?.level)
        : [],
    contest: contest?.order && {
      id: contest.id,
      item: must(contest.order[dealt - 1], 'an item'),
      mistakes: game.solo?.progress(round.state).mistakes ?? 0,
      ms: round.at,
    },
  };
}

/** What is stored of the series that has just ended. One that a host's removal cut short says nothing of who is better. */
function seriesResultOf(
  game: Game<Shape>,
  header: MatchHeader,
  match: Match<Shape>,
  date: Millis,
): SeriesResult | undefined {
  const rounds = [...match.earlier, match.round];
  if (header.players.length < 2 || match.forfeited === 'both' || !rounds.some((round) => wasPlayed(game, round)))
    return undefined;
  const { wins, winner } = standingOf(match);
  return {
    game: header.terms.game,
    round: match.dealt,
    rounds: rounds.length,
    date,
    rated: isRated(header) && match.removed === undefined,
    players: perSeat((seat) => must(header.players[seat], 'a player').id),
    wins,
    winner,
  };
}

/** How the pupil of a class round's match stands. One who leaves during the last item has no more to come back to. */
export function statusIn(match: Match<Shape>): EntrantStatus {
  if (match.round.ending && match.dealt >= match.terms.rounds) return 'finished';
  return match.left[0] ? 'left' : 'playing';
}

/** Whoever leaves has lost as any other loser has. Any other forfeit is for not being there. */
function finishedEvent({ id, players }: MatchHeader, match: Match<Shape>): TournamentEvent {
  const { wins, winner } = standingOf(match);
  const noShow = match.forfeited !== null && !match.left.includes(true);
  const time = [...match.earlier, match.round].reduce((sum, { at }) => sum + at, 0);
  const ids = perSeat((seat) => must(players[seat], 'a player').id);
  return { type: 'finished', players: ids, match: id, score: { winner, wins, noShow, time } };
}

/** All that is stored with the events that lead from `before` to `match`, in the same transaction. */
export function consequencesOf(
  game: Game<Shape>,
  header: MatchHeader,
  [before, match]: readonly [Match<Shape>, Match<Shape>],
  date: () => Millis,
): Pick<LogAppend, 'entrant' | 'vacates' | 'results' | 'series' | 'tournament'> {
  const { contest, players } = header;
  const leaver = match.left === before.left ? -1 : match.left.findIndex((left, seat) => left && !before.left[seat]);
  const status = contest?.order && statusIn(match) !== statusIn(before) ? statusIn(match) : null;
  const decided = isOver(match) && !isOver(before);
  return {
    entrant: contest && status ? { contest: contest.id, player: must(players[0], 'a pupil').id, status } : undefined,
    vacates: players[leaver]?.id,
    results: match.round.ending && !before.round.ending ? resultsOf(game, header, match, date()) : undefined,
    series: decided ? seriesResultOf(game, header, match, date()) : undefined,
    tournament:
      decided && contest && !contest.order ? { id: contest.id, event: finishedEvent(header, match) } : undefined,
  };
}
