import { SIZE, sizeOf, struck } from '@crosscade/core/games/battleship';
import * as z from 'zod/mini';
import { counted, percent } from '../../counting.ts';
import type { HistoryEntry } from '../../history/entry.ts';
import { RECENT } from '../../history/entry.ts';
import type { GameHistory, Rate } from '../manifest.ts';

interface Shots {
  readonly fired: number;
  readonly hit: number;
}

/** A round has a `size` and `salvo` only where they are not the classic ones. */
type Round = HistoryEntry & { readonly shots?: Shots; readonly size?: number; readonly salvo?: boolean };

const shotsIn = (rounds: readonly Round[]): Shots[] => rounds.flatMap(({ shots }) => (shots?.fired ? [shots] : []));

const total = (all: readonly Shots[]): Shots => ({
  fired: all.reduce((sum, { fired }) => sum + fired, 0),
  hit: all.reduce((sum, { hit }) => sum + hit, 0),
});

const accuracy = ({ fired, hit }: Shots): number => hit / fired;

/** "6x6 Salvo", and nothing for the classic game. */
const variantOf = ({ size, salvo }: Round): string =>
  [size && `${size}x${size}`, salvo && 'Salvo'].filter(Boolean).join(' ');

/** A small board is far easier to hit on, so each variant has a rate of its own. The stats have room for the latest. */
const MOST_VARIANTS = 3;

function rateIn(variant: string, rounds: readonly Round[]): Rate {
  const each = shotsIn(rounds.filter((round) => variantOf(round) === variant));
  const { fired, hit } = total(each);
  const [outOf, recent] = [counted(fired, 'shot', 'shots'), each.slice(-RECENT).map(accuracy)];
  const label = variant === '' ? 'Accuracy' : `Hits, ${variant}`;
  return { kind: 'rate', label, share: hit / fired, count: hit, outOf, recent };
}

export const history: GameHistory<'battleship'> = {
  schemas: {
    shots: z.optional(z.object({ fired: z.number(), hit: z.number() })),
    size: z.optional(z.number()),
    salvo: z.optional(z.boolean()),
  },
  marks({ shots, options }, seat): Partial<Round> {
    const mine = shots.filter(({ by }) => by === seat);
    return {
      shots: { fired: mine.length, hit: mine.filter(struck).length },
      ...(sizeOf(options) !== SIZE && { size: options.size }),
      ...(options.salvo && { salvo: true }),
    };
  },
  remarks: (round) =>
    [
      variantOf(round),
      ...shotsIn([round]).map((shots) => `${percent(accuracy(shots))} of ${counted(shots.fired, 'shot', 'shots')}`),
    ].filter(Boolean),
  highlights(rounds: readonly Round[]) {
    const latestFirst = new Set(
      rounds
        .filter(({ shots }) => shots?.fired)
        .map(variantOf)
        .reverse(),
    );
    return [...latestFirst].slice(0, MOST_VARIANTS).map((variant) => rateIn(variant, rounds));
  },
  json(rounds) {
    const { fired, hit } = total(shotsIn(rounds));
    return fired > 0 ? { shots: fired, hits: hit, accuracy: hit / fired } : null;
  },
};
