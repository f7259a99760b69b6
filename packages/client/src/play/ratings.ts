// How a rating is put into words.
import type { RatingChange } from '@crosscade/core/protocol';
import { SETTLED_DEVIATION } from '@crosscade/core/protocol';

type Strength = Pick<RatingChange, 'rating' | 'deviation'>;

export const ABOUT_PROVISIONAL = 'A rating with ? is provisional, and ranks below the settled ones.';

export const isProvisional = ({ deviation }: Strength): boolean => deviation > SETTLED_DEVIATION;

/** Null where there is none, or the host hides it. */
export const strengthIn = ({ rating, deviation }: Partial<Strength>): Strength | null =>
  rating === undefined || deviation === undefined ? null : { rating, deviation };

/** "1662?" */
export const ratingFigure = (strength: Strength): string =>
  `${Math.round(strength.rating)}${isProvisional(strength) ? '?' : ''}`;

/** "1662, provisional", since a screen reader passes over a question mark. */
export const ratingInWords = (strength: Strength, change?: string): string =>
  `${Math.round(strength.rating)}${change ? ` (${change})` : ''}${isProvisional(strength) ? ', provisional' : ''}`;

/** "+12". Each figure is rounded first, so that those shown add up. */
export function changeFigure({ before, rating }: RatingChange): string {
  const change = Math.round(rating) - Math.round(before);
  return change < 0 ? String(change) : `+${change}`;
}
