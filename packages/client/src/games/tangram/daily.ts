import { DEFAULT_OPTIONS, gallery } from '@crosscade/core/games/tangram';
import type { Day } from '../../daily/days.ts';
import { itemOfDay } from '../../daily/sequence.ts';
import { newLocalMatch, oneRound } from '../../local/local-match.ts';
import type { PuzzleOfDay } from '../manifest.ts';

/** Each figure that joins the gallery is listed here by its name, with a day after its release. */
const ADDED: Readonly<Record<string, Day>> = {};

export const puzzleOf: PuzzleOfDay = (day, player) => {
  const { name, outline } = itemOfDay(day, new Map(gallery().map((figure) => [figure.name, figure])), ADDED);
  const options = { ...DEFAULT_OPTIONS, chosen: [{ name, outline }] };
  return { match: newLocalMatch(oneRound({ game: 'tangram', options }), [player], `daily/${day}`) };
};
