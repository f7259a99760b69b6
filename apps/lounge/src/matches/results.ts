import type { Game, Millis, Shape } from '@crosscade/core/kernel';
import { must } from '@crosscade/core/kernel';
import type { Match } from '@crosscade/core/match';
import type { MatchHeader, Results } from '../store/store.ts';

/**
 * What is stored of the round that has just ended. Only rounds between two count as wins and losses, and a round that
 * was given up, or left to the clock, counts only if everybody had really played: else a second name could farm wins.
 */
export function resultsOf(
  game: Game<Shape>,
  { terms, players }: MatchHeader,
  { round, dealt }: Match<Shape>,
  date: Millis,
): Results {
  const { by, verdicts, scores } = must(round.ending, 'an ending');
  const played = by === 'play' || game.underWay(round.state);
  return {
    game: terms.game,
    round: dealt,
    date,
    counted: played && players.length === 2,
    seats: players.map(({ id }, seat) => ({
      player: id,
      verdict: must(verdicts[seat], 'a verdict'),
      score: scores?.[seat] ?? null,
    })),
    times: played && !round.assisted ? (game.feats?.(round.state) ?? []) : [],
  };
}
