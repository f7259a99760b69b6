import type { Game, Shape } from '@crosscade/core/kernel';
import { must } from '@crosscade/core/kernel';
import type { Round } from '@crosscade/core/match';
import type { MatchHeader, Results } from '../store/store.ts';

/** What a round that has ended adds to the leaderboards. Only rounds between two count as wins and losses. */
export function resultsOf(game: Game<Shape>, { terms, players }: MatchHeader, round: Round<Shape>): Results {
  const verdicts = (players.length === 2 ? players : []).map(({ name }, seat) => {
    const verdict = must(round.ending?.verdicts[seat], 'a verdict');
    return { name, verdict: verdict === 'quit' ? ('lost' as const) : verdict };
  });
  const feats = round.assisted ? [] : (game.feats?.(round.state) ?? []);
  const times = feats.flatMap(({ seat, title, time }) => {
    const name = players[seat]?.name;
    return name === undefined ? [] : [{ name, title, time }];
  });
  return { game: terms.game, verdicts, times };
}
