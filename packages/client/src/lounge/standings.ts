import type { GameId } from '@crosscade/core/games';
import type { Boards } from '@crosscade/core/protocol';

export interface Standings {
  /** Most wins first. */
  readonly leaders: Boards['leaders'];
  /** Each title with its best times, fastest first. */
  readonly records: readonly { readonly title: string; readonly times: Boards['times'] }[];
}

/** One game's part of a lounge's leaderboards. */
export function standingsIn(boards: Boards, game: GameId): Standings {
  const times = boards.times.filter((entry) => entry.game === game);
  const titles = [...new Set(times.map(({ title }) => title))];
  return {
    leaders: boards.leaders.filter((entry) => entry.game === game),
    records: titles.map((title) => ({ title, times: times.filter((entry) => entry.title === title) })),
  };
}
