import type { BattleshipOptions, BattleshipView, Fleet } from '@crosscade/core/games/battleship';
import { afterFiring, sunkBy } from '@crosscade/core/games/battleship';
import type { Bot } from '../../../bot.ts';

/** How many shots a bot needs to sink a fleet that never fires back. In a duel, the loser's number stays unknown. */
export async function shotsToSink(
  bot: Bot<'battleship'>,
  fleet: Fleet,
  options: BattleshipOptions,
  round = 1,
): Promise<number> {
  const turn = { seat: 0, round, at: 0 } as const;
  let view: BattleshipView = { options, placed: [true, true], first: 0, fleets: [null, null], shots: [] };
  while (sunkBy(view.shots, 0).length < fleet.length) {
    const move = await bot.move({ ...turn, view });
    if (move.type === 'place') throw new Error('The bot has placed its fleet a second time.');
    view = { ...view, shots: afterFiring(view, fleet, 0, move.type === 'fire' ? [move.cell] : move.cells) };
  }
  bot.review?.({ ...turn, view: { ...view, fleets: [null, fleet] }, won: true });
  return view.shots.length;
}
