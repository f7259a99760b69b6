import type { GameId } from '@crosscade/core/games';
import type { Boards, Person } from '@crosscade/core/protocol';
import { catalog, GAME_IDS } from '../menu/catalog.ts';
import { stopwatch } from '../stopwatch.ts';

export interface Ranking {
  /** Null for the wins, which come first and need none. */
  readonly caption: string | null;
  readonly columns: readonly string[];
  /** The best first. `sentence` has the figures again, for a front end without columns. */
  readonly rows: readonly {
    readonly name: string;
    readonly mine: boolean;
    readonly figures: readonly string[];
    readonly sentence: string;
  }[];
}

export interface Leaderboard {
  readonly game: GameId;
  readonly title: string;
  /** None is empty. */
  readonly rankings: readonly Ranking[];
}

export const NO_LEADERS = 'No round between two players yet.';

/** One for each game, in the order of the menu. */
export function leaderboardsOf(boards: Boards, me: Pick<Person, 'id'>): Leaderboard[] {
  const row = ({ id, name }: Person, figures: readonly string[], sentence: string): Ranking['rows'][number] => ({
    name,
    mine: id === me.id,
    figures,
    sentence,
  });
  return GAME_IDS.map((game) => {
    const times = boards.times.filter((best) => best.game === game);
    const wins = boards.leaders
      .filter((leader) => leader.game === game)
      .map(({ won, lost, drawn, ...player }) =>
        row(player, [won, lost, drawn].map(String), `${won} won, ${lost} lost, ${drawn} drawn`),
      );
    const fastest = [...new Set(times.map(({ title }) => title))].map((title) => ({
      caption: `Best times: ${title}`,
      columns: ['Time'],
      rows: times
        .filter((best) => best.title === title)
        .map((best) => {
          const time = stopwatch(best.time, { tenths: true });
          return row(best, [time], time);
        }),
    }));
    const rankings = [{ caption: null, columns: ['Won', 'Lost', 'Drawn'], rows: wins }, ...fastest];
    return { game, title: catalog[game].title, rankings: rankings.filter(({ rows }) => rows.length > 0) };
  });
}
