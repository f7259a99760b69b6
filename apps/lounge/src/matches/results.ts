import type { Game, Millis, Shape } from '@crosscade/core/kernel';
import { must } from '@crosscade/core/kernel';
import type { Match } from '@crosscade/core/match';
import type { EntrantStatus } from '@crosscade/core/protocol';
import type { MatchHeader, Results } from '../store/store.ts';

/**
 * What is stored of the round that has just ended. Only rounds between two people count as wins and losses, and a round that
 * was given up, or left to the clock, counts only if everybody had really played: else a second name could farm wins.
 */
export function resultsOf(
  game: Game<Shape>,
  { terms, players, contest }: MatchHeader,
  { round, dealt }: Match<Shape>,
  date: Millis,
): Results {
  const { by, verdicts, scores } = must(round.ending, 'an ending');
  const played = by === 'play' || game.underWay(round.state);
  return {
    game: terms.game,
    round: dealt,
    date,
    counted: played && players.length === 2 && players.every(({ level }) => !level),
    seats: players.map(({ id }, seat) => ({
      player: id,
      verdict: must(verdicts[seat], 'a verdict'),
      score: scores?.[seat] ?? null,
    })),
    times:
      played && !round.assisted && !contest
        ? (game.feats?.(round.state) ?? []).filter(({ seat }) => !players[seat]?.level)
        : [],
    contest: contest && {
      id: contest.id,
      item: must(contest.order[dealt - 1], 'an item'),
      mistakes: game.solo?.progress(round.state).mistakes ?? 0,
      ms: round.at,
    },
  };
}

/** How the pupil of a class round's match stands. One who leaves during the last item has no more to come back to. */
export function statusIn(match: Match<Shape>): EntrantStatus {
  if (match.round.ending && match.dealt >= match.terms.rounds) return 'finished';
  return match.left[0] ? 'left' : 'playing';
}
