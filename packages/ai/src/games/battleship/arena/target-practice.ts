import type { BattleshipOptions, Fleet, Shot } from '@crosscade/core/games/battleship';
import { shotAt } from '@crosscade/core/games/battleship';
import type { Bot } from '../../../bot.ts';

/** How many shots a bot needs to sink a fleet that never fires back. In a duel, the loser's number stays unknown. */
export async function shotsToSink(
  bot: Bot<'battleship'>,
  fleet: Fleet,
  options: BattleshipOptions,
  round = 1,
): Promise<number> {
  const shots: Shot[] = [];
  const turn = { seat: 0, round, at: 0 } as const;
  const view = { options, placed: [true, true], first: 0, fleets: [null, null], shots } as const;
  for (let afloat = fleet.length; afloat > 0;) {
    const move = await bot.move({ ...turn, view });
    if (move.type !== 'fire') throw new Error('The bot has placed its fleet a second time.');
    const shot = shotAt(fleet, shots, 0, move.cell);
    shots.push(shot);
    if (shot.result === 'sunk') afloat--;
  }
  bot.review?.({ ...turn, view: { ...view, fleets: [null, fleet] }, won: true });
  return shots.length;
}
