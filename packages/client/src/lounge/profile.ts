// A player's record in a lounge, as every front end shows it.
import type { Level } from '@crosscade/ai/levels';
import { parseLevel } from '@crosscade/ai/levels';
import type { GameId } from '@crosscade/core/games';
import type { Millis, Result } from '@crosscade/core/kernel';
import type { Person, Profile } from '@crosscade/core/protocol';
import { computerId, likenessOf } from '@crosscade/core/protocol';
import { VERDICT_NAMES } from '../history/past-matches.ts';
import { catalog, GAME_IDS } from '../menu/catalog.ts';
import { changeFigure, isProvisional, ratingFigure, ratingInWords, strengthIn } from '../play/ratings.ts';
import { knownGame, playerTitle } from './labels.ts';
import { tallyInWords } from './leaderboards.ts';
import type { LoungeClient } from './lounge-client.ts';
import { playerCalled } from './moderation.ts';

export interface RatingPlot {
  /** Round figures that every rating lies between. */
  readonly low: number;
  readonly high: number;
  /** The oldest first, each as its share of the way from `low` to `high`. There are at least two. */
  readonly heights: readonly number[];
  readonly from: Millis;
  readonly to: Millis;
  /** The plot again, for whoever cannot see it. */
  readonly sentence: string;
}

export interface ProfileGame {
  readonly game: GameId;
  readonly title: string;
  readonly tally: string;
  /** Null, as the plot is, without a rated series and while the host hides ratings. */
  readonly rating: { readonly figure: string; readonly words: string; readonly certainty: string } | null;
  readonly plot: RatingPlot | null;
}

export interface ProfileSeries extends Pick<Profile['series'][number], 'match' | 'round' | 'date' | 'verdict'> {
  readonly game: GameId;
  readonly title: string;
  /** "Won", or "Lost 1-2". */
  readonly result: string;
  readonly rival: string;
  /** "+12" */
  readonly change: string | null;
}

export interface ProfileModel {
  readonly name: string;
  /** Said in place of the rest, when there is none. */
  readonly empty: string | null;
  /** Those played, in the order of the menu. */
  readonly games: readonly ProfileGame[];
  /** The figures are series won, lost and drawn by the profile's player. */
  readonly rivals: readonly (Person & { readonly figures: readonly number[]; readonly tally: string })[];
  readonly series: readonly ProfileSeries[];
}

const AXIS_STEP = 50;
const SPOKEN_RATINGS = 10;

function plotOf(history: Profile['games'][number]['history']): RatingPlot | null {
  const [first, ...rest] = history;
  const last = rest.at(-1);
  if (!first || !last) return null;
  const ratings = history.map(({ rating }) => Math.round(rating));
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const low = Math.floor(least / AXIS_STEP) * AXIS_STEP;
  const high = Math.max(low + AXIS_STEP, Math.ceil(most / AXIS_STEP) * AXIS_STEP);
  return {
    low,
    high,
    heights: ratings.map((rating) => (rating - low) / (high - low)),
    from: first.date,
    to: last.date,
    sentence: `Lately: ${ratings.slice(-SPOKEN_RATINGS).join(', ')}. Highest ${most}, lowest ${least}.`,
  };
}

function gameOf(game: GameId, played: Profile['games'][number]): ProfileGame {
  const strength = strengthIn(played);
  const rating = strength && {
    figure: ratingFigure(strength),
    words: ratingInWords(strength),
    certainty: `${isProvisional(strength) ? 'Provisional' : 'Settled'}, deviation ${Math.ceil(strength.deviation)}`,
  };
  return { game, title: catalog[game].title, tally: tallyInWords(played), rating, plot: plotOf(played.history) };
}

function resultOf({ verdict, wins: [won, lost] }: Profile['series'][number]): string {
  const byScore = won === lost ? 'draw' : won > lost ? 'won' : 'lost';
  return `${VERDICT_NAMES[verdict]}${verdict !== byScore ? ' by forfeit' : won + lost > 1 ? ` ${won}-${lost}` : ''}`;
}

/** Games that this version does not know are left out. */
export function profileOf(profile: Profile, me: Pick<Person, 'id'>): ProfileModel {
  const name = playerTitle(profile);
  const games = GAME_IDS.flatMap((game) =>
    profile.games.filter((played) => played.game === game).map((played) => gameOf(game, played)),
  );
  const nothing =
    profile.id === me.id
      ? 'You have finished no match here yet. Challenge somebody, or the computer.'
      : `${name} has finished no match here yet.`;
  return {
    name,
    empty: games.length === 0 ? nothing : null,
    games,
    rivals: profile.rivals.map((rival) => ({
      id: rival.id,
      name: rival.id === me.id ? `${rival.name} (you)` : playerTitle(rival),
      figures: [rival.won, rival.lost, rival.drawn],
      tally: tallyInWords(rival),
    })),
    series: profile.series.flatMap((series) => {
      const { match, round, date, verdict, rival, change } = series;
      const game = knownGame(series.game);
      const words = {
        result: resultOf(series),
        rival: playerTitle(rival),
        change: change ? changeFigure(change) : null,
      };
      return game ? { match, round, date, verdict, game, title: catalog[game].title, ...words } : [];
    }),
  };
}

/** The level in "computer hard" or "Computer (Hard)". */
export function levelCalled(name: string): Level | null {
  const level = parseLevel(/^computer\s+\(?([a-z]+)\)?$/i.exec(name.trim())?.[1] ?? '');
  return level.ok ? level.value : null;
}

/** My own without a name. Somebody who is away is found among my rivals, and on the leaderboards. */
export async function profileCalled(lounge: LoungeClient, name: string): Promise<Result<Profile>> {
  const [{ me }, level] = [lounge.current, levelCalled(name)];
  if (name === '' || level) return lounge.profile(level ? computerId(level) : me.id);
  const here = await playerCalled(lounge, name);
  if (here.ok) return lounge.profile(here.value.id);
  const [mine, boards] = await Promise.all([lounge.profile(me.id), lounge.boards()]);
  const known = [...(mine.ok ? mine.value.rivals : []), ...(boards.ok ? boards.value.leaders : [])];
  const away = known.find((player) => likenessOf(player.name) === likenessOf(name));
  return away ? lounge.profile(away.id) : here;
}
