import type { Floating, Racer, TangramMove } from '@crosscade/core/games/tangram';
import { floatingOf, isDark, PIECES, tableFor, UPRIGHT, whereAt } from '@crosscade/core/games/tangram';
import type { Millis, Rng } from '@crosscade/core/kernel';
import type { Performance } from '../../bot.ts';
import type { RivalProfile } from './rival-profile.ts';

const FRAME = 66;
const TRIGGER = 600;

/** The share of a usual thought that a move needs. Putting back a piece that was blown away needs little. */
function effort({ settled, board }: Racer, move: TangramMove & { type: 'drop' | 'lift' }): number {
  if (move.type === 'lift') return 0.5;
  if (board?.some(({ piece }) => piece === move.pieces[0]?.piece)) return 0.15;
  return 1.4 - settled / (PIECES.length - 1);
}

/** Eases from one place to the other, and turns an eighth at a time on the way, as a person's piece does. */
function between(from: Floating, to: Floating, share: number): Floating {
  const eased = share * share * (3 - 2 * share);
  const turns = ((to.turn - from.turn + 12) % 8) - 4;
  const turn = (from.turn + Math.round(turns * Math.min(1, share * 1.5)) + 8) % 8;
  return { ...to, turn, x: from.x + (to.x - from.x) * eased, y: from.y + (to.y - from.y) * eased };
}

/** Thinks for a while, waits out a blackout, and then carries the piece in plain sight. */
export function perform(
  racer: Racer,
  move: TangramMove,
  at: Millis,
  profile: RivalProfile,
  rng: Rng,
): Performance<'tangram'> {
  if (move.type === 'fire' || !racer.figure) return { duration: TRIGGER, gestures: [] };
  const dark = isDark(racer) ? (racer.attack?.endsAt ?? at) - at : 0;
  const thought = dark + Math.round((profile.thought * effort(racer, move) * (50 + rng.below(101))) / 100);

  const [dropped] = move.type === 'drop' ? move.pieces : [];
  const piece = move.type === 'lift' ? move.piece : (dropped?.piece ?? 0);
  const { left, right, bottom } = tableFor(racer.figure.outline);
  const tray = { piece, ...UPRIGHT, x: left + ((piece + 0.5) * (right - left)) / PIECES.length, y: bottom };
  const laid = racer.board?.find((onBoard) => onBoard.piece === piece);
  const [from, to] = [laid ? whereAt(laid, at + thought) : tray, dropped ? floatingOf(dropped) : tray];
  const frames = Math.floor(profile.carry / FRAME);
  const gestures = Array.from({ length: frames }, (_, frame) => ({
    after: thought + frame * FRAME,
    gesture: { changes: racer.changes, held: between(from, to, (frame + 1) / frames) },
  }));
  return { duration: thought + profile.carry, gestures };
}
