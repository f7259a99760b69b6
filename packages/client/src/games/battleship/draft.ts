import { sizeOf, sticksOut } from '@crosscade/core/games/battleship';
import { wholeNumber } from '@crosscade/core/kernel';
import * as z from 'zod/mini';
import type { Presenter } from '../../play/presenter.ts';
import type { BattleshipIntent, BattleshipUi } from './ui.ts';
import { phaseOf } from './ui.ts';

const kept = z.object({
  ships: z.array(z.object({ at: wholeNumber(0), direction: z.literal(['across', 'down']) })),
  shuffles: wholeNumber(0),
  dictated: wholeNumber(0),
});

/** A fleet that is being arranged. Its ships may be in each other's way, but never off the grid. */
export const draft: Presenter<'battleship', BattleshipUi, BattleshipIntent>['draft'] = {
  of({ draft: fleet, shuffles, dictated }, { snapshot }) {
    if (phaseOf(snapshot) !== 'placing') return null;
    return { ships: fleet.map(({ at, direction }) => ({ at, direction })), shuffles, dictated };
  },
  restore(ui, { snapshot }, stored) {
    const { data } = kept.safeParse(stored);
    if (data?.ships.length !== ui.draft.length || data.dictated >= ui.draft.length) return ui;
    const fleet = ui.draft.map((ship, index) => ({ ...ship, ...data.ships[index] }));
    const onGrid = !fleet.some((ship) => sticksOut(ship, sizeOf(snapshot.view.options)));
    return onGrid ? { ...ui, draft: fleet, shuffles: data.shuffles, dictated: data.dictated } : ui;
  },
};
