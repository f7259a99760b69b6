import type { Rng } from '../../kernel/index.ts';
import { pick } from '../../kernel/index.ts';
import type { Figure } from './figures/figure.ts';
import { shapeKey } from './figures/figure.ts';
import { gallery } from './figures/gallery.ts';
import { generateFigure } from './figures/generator.ts';
import type { TangramOptions } from './options.ts';
import type { Gusts } from './weapons.ts';
import { drawGusts } from './weapons.ts';

export interface Setup extends Pick<TangramOptions, 'players' | 'rival'> {
  readonly figures: readonly Figure[];
  /** For each seat's weapons. Empty in a round without them. */
  readonly gusts: readonly Gusts[];
  /** Set when the table has no outline on it. */
  readonly bare?: true;
}

/** The chosen figures first, then the pool's, and generated ones once that runs dry. None comes twice in a series. */
export function deal(options: TangramOptions, earlier: readonly Setup[], rng: Rng): Setup {
  const { players, count, pool, rival } = options;
  const dealt = new Set(earlier.flatMap((setup) => setup.figures.map(shapeKey)));
  const isNew = (figure: Figure): boolean => !dealt.has(shapeKey(figure));
  const next = (): Figure => {
    const inPool = (): Figure[] =>
      gallery().filter((figure) => (pool === 'gallery' || figure.category === pool) && isNew(figure));
    const own = options.chosen.find(isNew);
    const stock = own ? [own] : inPool();
    return stock.length > 0 ? pick(rng, stock) : generateFigure(rng);
  };

  const figures: Figure[] = [];
  while (figures.length < count) {
    const { name, outline } = next();
    if (isNew({ name, outline })) figures.push({ name, outline });
    dealt.add(shapeKey({ outline }));
  }
  const gusts = options.weapons && players === 2 ? [drawGusts(rng), drawGusts(rng)] : [];
  return { players, rival, figures, gusts, ...(options.outline ? {} : { bare: true }) };
}
