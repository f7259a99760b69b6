import * as z from 'zod/mini';
import { counted, percent } from '../../counting.ts';
import type { HistoryEntry } from '../../history/entry.ts';
import { RECENT } from '../../history/entry.ts';
import type { GameHistory } from '../manifest.ts';

interface Shots {
  readonly fired: number;
  readonly hit: number;
}

type Round = HistoryEntry & { readonly shots?: Shots };

const shotsIn = (rounds: readonly Round[]): Shots[] => rounds.flatMap(({ shots }) => (shots?.fired ? [shots] : []));

const total = (all: readonly Shots[]): Shots => ({
  fired: all.reduce((sum, { fired }) => sum + fired, 0),
  hit: all.reduce((sum, { hit }) => sum + hit, 0),
});

const accuracy = ({ fired, hit }: Shots): number => hit / fired;

export const history: GameHistory<'battleship'> = {
  schemas: { shots: z.optional(z.object({ fired: z.number(), hit: z.number() })) },
  marks({ shots }, seat): Partial<Round> {
    const mine = shots.filter(({ by }) => by === seat);
    return {
      shots: { fired: mine.length, hit: mine.filter(({ result }) => result === 'hit' || result === 'sunk').length },
    };
  },
  remarks: (round) => shotsIn([round]).map((shots) => `${percent(accuracy(shots))} of ${counted(shots.fired, 'shot')}`),
  highlights(rounds) {
    const each = shotsIn(rounds);
    const { fired, hit } = total(each);
    const [outOf, recent] = [counted(fired, 'shot'), each.slice(-RECENT).map(accuracy)];
    return fired > 0 ? [{ kind: 'rate', label: 'Accuracy', share: hit / fired, count: hit, outOf, recent }] : [];
  },
  json(rounds) {
    const { fired, hit } = total(shotsIn(rounds));
    return fired > 0 ? { shots: fired, hits: hit, accuracy: hit / fired } : null;
  },
};
