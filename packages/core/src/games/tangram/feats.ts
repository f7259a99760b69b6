import type { Feat } from '../../kernel/index.ts';
import { SEATS } from '../../kernel/index.ts';
import type { Setup } from './deal.ts';
import type { Figure } from './figures/figure.ts';
import { shapeKey } from './figures/figure.ts';
import { gallery } from './figures/gallery.ts';
import { timeTitle } from './options.ts';
import type { Racer } from './view.ts';

const FIVE = 5;

/** No hand lays seven pieces faster, so a shorter time is a script's. */
const FASTEST_BY_HAND = 1_000;

export const isInGallery = (figure: Figure): boolean =>
  gallery().some((ours) => ours.name === figure.name && shapeKey(ours) === shapeKey(figure));

/** Only the gallery's figures compare: a player's own can be called anything, and be as easy as they like. */
export function featsOf({ figures, bare }: Setup, racers: readonly Pick<Racer, 'solved'>[]): Feat[] {
  const known = figures.map(isInGallery);
  return SEATS.flatMap((seat) => {
    const solved = racers[seat]?.solved ?? [];
    const each = solved
      .map(({ name, at }, index) => ({ seat, title: timeTitle(name, !bare), time: at - (solved[index - 1]?.at ?? 0) }))
      .filter(({ time }, index) => known[index] && time >= FASTEST_BY_HAND);
    const finish = figures.length === FIVE && each.length === FIVE ? solved.at(-1) : undefined;
    return finish ? [...each, { seat, title: timeTitle('Fastest Five', !bare), time: finish.at }] : each;
  });
}
