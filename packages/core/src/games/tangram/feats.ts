import type { Feat } from '../../kernel/index.ts';
import { SEATS } from '../../kernel/index.ts';
import type { Figure } from './figures/figure.ts';
import { shapeKey } from './figures/figure.ts';
import { gallery } from './figures/gallery.ts';
import type { Racer } from './view.ts';

const FIVE = 5;

/** Only the gallery's figures compare: a player's own can be called anything, and be as easy as they like. */
export function featsOf(figures: readonly Figure[], racers: readonly Pick<Racer, 'solved'>[]): Feat[] {
  const known = figures.map((figure) =>
    gallery().some((ours) => ours.name === figure.name && shapeKey(ours) === shapeKey(figure)),
  );
  return SEATS.flatMap((seat) => {
    const solved = racers[seat]?.solved ?? [];
    const each = solved.map(({ name, at }, index) => ({ seat, title: name, time: at - (solved[index - 1]?.at ?? 0) }));
    const finish = figures.length === FIVE && !known.includes(false) ? solved[FIVE - 1] : undefined;
    return [
      ...each.filter((_, index) => known[index]),
      ...(finish ? [{ seat, title: 'Fastest Five', time: finish.at }] : []),
    ];
  });
}
