import type { Category, Figure } from '@crosscade/core/games/tangram';
import { CATEGORIES, gallery, shapeKey } from '@crosscade/core/games/tangram';
import type { Snapshot } from '../../table.ts';
import type { Terms } from '../manifest.ts';
import { figuresIn, withPicked } from './choosing.ts';
import type { Scores } from './history.ts';
import { scoresFor } from './scores.ts';

/** Null for a figure that is not the gallery's. */
export const categoryOf = (figure: Figure): Category | null =>
  gallery().find((ours) => shapeKey(ours) === shapeKey(figure))?.category ?? null;

/** The first unsolved figure after this one, in the order in which the gallery shows them, and round again. */
export function nextUnsolved(scores: Scores, after: Figure): Figure | null {
  const all = CATEGORIES.flatMap(figuresIn);
  const place = all.findIndex((figure) => shapeKey(figure) === shapeKey(after));
  const inTurn = [...all.slice(place + 1), ...all.slice(0, Math.max(0, place))];
  return inTurn.find((figure) => !scoresFor(scores, figure)) ?? null;
}

export const NEXT_FIGURE = { label: 'Next figure', key: 'n', main: true } as const;

/** The terms of "Next figure", which follows a single puzzle that was played alone, while the gallery has one left. */
export function termsOfNext(snapshot: Snapshot<'tangram'>, scores: Scores): Terms<'tangram'> | null {
  const { view, series, playback, contest, seat, terms } = snapshot;
  const alone = view.racers.length === 1 && seat !== null && contest === undefined && !playback && !snapshot.daily;
  const last = alone && series.over && view.count === 1 ? view.racers[0]?.figure : null;
  const next = last && nextUnsolved(scores, last);
  return next ? withPicked({ ...terms, game: 'tangram', rounds: 1 }, [next]) : null;
}
