import type { Game, Seat, Shape } from '../kernel/index.ts';
import type { Match } from './series.ts';
import { standingOf } from './series.ts';

export const COMMANDS = ['ready', 'rematch', 'undo', 'hint', 'pause', 'resume', 'claim', 'resign', 'leave'] as const;

/** Everything that a player can do at a table besides moving. */
export type Command = (typeof COMMANDS)[number];

export interface Circumstances {
  /** No other person is playing, so a pause or a turn taken back harms nobody. */
  readonly solo: boolean;
  readonly hints: boolean;
  readonly paused: boolean;
  readonly rematches: boolean;
  /** The other player has been away for longer than the grace time. */
  readonly deserted: boolean;
}

export function commandsOnOffer<T extends Shape>(
  game: Game<T>,
  match: Match<T>,
  seat: Seat,
  { solo, hints, paused, deserted, rematches }: Circumstances,
): Command[] {
  if (match.left[seat]) return [];
  if (match.round.ending) {
    if (match.left.includes(true)) return ['leave'];
    const { over } = standingOf(match);
    const goOn: Command[] = match.ready[seat] || (over && !rematches) ? [] : [over ? 'rematch' : 'ready'];
    return deserted && !over ? [...goOn, 'claim', 'leave'] : [...goOn, 'leave'];
  }
  if (paused) return ['resume', 'leave'];
  const commands: Command[] = [];
  if ((solo || game.realTime) && (game.undo?.(match.round.state, seat) ?? null) !== null) commands.push('undo');
  if (hints) commands.push('hint');
  if (solo && game.realTime) commands.push('pause');
  if (deserted) commands.push('claim');
  return [...commands, 'resign', 'leave'];
}
