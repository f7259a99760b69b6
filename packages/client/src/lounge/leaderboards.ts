import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { Boards, DailyRow, Person } from '@crosscade/core/protocol';
import { resultInWords } from '../daily/day-model.ts';
import { catalog, GAME_IDS } from '../menu/catalog.ts';
import { ABOUT_PROVISIONAL, isProvisional, ratingFigure, ratingInWords, strengthIn } from '../play/ratings.ts';
import { stopwatch } from '../stopwatch.ts';
import { playerTitle } from './labels.ts';
import type { LoungeClient } from './lounge-client.ts';

export interface Ranking {
  /** Null for the leaders, who come first and need none. */
  readonly caption: string | null;
  readonly columns: readonly string[];
  /** The best first. `sentence` has the figures again, for a front end without columns. */
  readonly rows: readonly {
    readonly id: string;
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
  /** Explains a mark among the figures. */
  readonly note: string | null;
}

export const NO_LEADERS = 'No round between two players yet.';

export const tallyInWords = ({ won, lost, drawn }: Record<'won' | 'lost' | 'drawn', number>): string =>
  `${won} won, ${lost} lost, ${drawn} drawn`;

export type AllBoards = Boards & { readonly daily?: readonly DailyRow[] };

const dailyRanking = (game: GameId, results: readonly DailyRow[], me: Pick<Person, 'id'>): Ranking => ({
  caption: `Today's ${catalog[game].daily?.item}`,
  columns: ['Result'],
  rows: results
    .filter((result) => result.game === game && catalog[game].daily)
    .map(({ id, name, ...result }) => {
      const sentence = resultInWords(game, result);
      return {
        id,
        name,
        mine: id === me.id,
        figures: [{ solved: sentence, helped: 'Hints', failed: '-' }[result.verdict]],
        sentence,
      };
    }),
});

/** A ranking for each of today's puzzles that somebody in the lounge has finished. */
export async function todayInLounge(lounge: LoungeClient): Promise<Ranking[]> {
  const results = await lounge.dailies();
  const all = GAME_IDS.map((game) => dailyRanking(game, results.ok ? results.value : [], lounge.current.me));
  return all.filter(({ rows }) => rows.length > 0);
}

/** With today's daily results, if those can be had. */
export async function loadBoards(lounge: LoungeClient): Promise<Result<AllBoards>> {
  const [boards, daily] = await Promise.all([lounge.boards(), lounge.dailies()]);
  return boards.ok && daily.ok ? ok({ ...boards.value, daily: daily.value }) : boards;
}

/** One for each game, in the order of the menu. */
export function leaderboardsOf(boards: AllBoards, me: Pick<Person, 'id'>): Leaderboard[] {
  const row = (
    { id, name, bot }: Person & { bot?: boolean },
    figures: readonly string[],
    sentence: string,
  ): Ranking['rows'][number] => ({
    id,
    name: playerTitle({ name, bot }),
    mine: id === me.id,
    figures,
    sentence,
  });
  return GAME_IDS.map((game) => {
    const times = boards.times.filter((best) => best.game === game);
    const leaders = boards.leaders.filter((leader) => leader.game === game);
    const strengths = leaders.flatMap((leader) => strengthIn(leader) ?? []);
    const wins = leaders.map((leader) => {
      const [strength, figures] = [strengthIn(leader), [leader.won, leader.lost, leader.drawn].map(String)];
      if (!strength) return row(leader, figures, tallyInWords(leader));
      return row(
        leader,
        [ratingFigure(strength), ...figures],
        `${tallyInWords(leader)}. Rating ${ratingInWords(strength)}`,
      );
    });
    const columns = [...(strengths.length > 0 ? ['Rating'] : []), 'Won', 'Lost', 'Drawn'];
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
    const today = dailyRanking(game, boards.daily ?? [], me);
    const rankings = [{ caption: null, columns, rows: wins }, today, ...fastest];
    const note = strengths.some(isProvisional) ? ABOUT_PROVISIONAL : null;
    return { game, note, title: catalog[game].title, rankings: rankings.filter(({ rows }) => rows.length > 0) };
  });
}
