import type { Millis } from '../../kernel/index.ts';
import type { Board } from './board.ts';
import type { Figure } from './figures/figure.ts';
import type { Floating, Piece, Placement } from './geometry/pieces.ts';
import type { TangramOptions, Weapon } from './options.ts';
import { WEAPON_NAMES, WEAPON_TIMES } from './options.ts';

/** `figure` counts from 0, and keeps a late drop from landing on the next figure. */
export type TangramMove =
  /** Usually one piece, but loose neighbours may fall into place with it. */
  | { readonly type: 'drop'; readonly figure: number; readonly pieces: readonly Placement[] }
  | { readonly type: 'lift'; readonly figure: number; readonly piece: Piece }
  | { readonly type: 'fire'; readonly weapon: Weapon };

/** The piece in hand, or null once it is put back. It holds while the player's `changes` is still this number. */
export interface TangramGesture {
  readonly changes: number;
  readonly held: Floating | null;
}

export interface TangramHint {
  readonly figure: number;
  /** The player's `changes` once the hint has been given. Asking again before another shows the whole solution. */
  readonly changes: number;
  readonly advice:
    | { readonly type: 'placed' | 'remove'; readonly piece: Piece }
    | { readonly type: 'solution'; readonly pieces: readonly Placement[] };
}

/** A weapon on its way to a player, or at work on them. */
export interface Attack {
  readonly weapon: Weapon;
  readonly strikesAt: Millis;
  /** Null during the warning: how long the wind will blow is a secret until it starts. */
  readonly endsAt: Millis | null;
}

export interface Racer {
  /** The figures finished so far, each with the round time at which it was. */
  readonly solved: readonly { readonly name: string; readonly at: Millis }[];
  /** The figure being worked on, or the last once all are done. Null, like the board, when only progress is shown. */
  readonly figure: Figure | null;
  readonly board: Board | null;
  /** How many pieces lie properly. Without an outline, how many hang together, rightly or not. */
  readonly settled: number;
  /** Counts the player's drops, lifts and undos. */
  readonly changes: number;
  readonly fired: readonly { readonly weapon: Weapon; readonly at: Millis }[];
  readonly attack: Attack | null;
}

export interface TangramView extends Pick<TangramOptions, 'count' | 'outline' | 'weapons' | 'rival'> {
  /** The truce at the start of the round is over. */
  readonly armed: boolean;
  readonly racers: readonly Racer[];
}

/** Why a player cannot fire a weapon now, or null when they can. */
export function weaponProblem(
  { weapons, armed }: Pick<TangramView, 'weapons' | 'armed'>,
  me: Pick<Racer, 'fired'>,
  rival: Pick<Racer, 'attack'> | undefined,
  weapon: Weapon,
): string | null {
  if (!weapons || !rival) return 'This round has no weapons.';
  if (me.fired.some((shot) => shot.weapon === weapon)) return `You have used ${WEAPON_NAMES[weapon]} in this round.`;
  if (!armed) return `No weapon can be fired in the first ${WEAPON_TIMES.truce / 1000} seconds.`;
  return rival.attack ? `Wait until ${WEAPON_NAMES[rival.attack.weapon]} is over: one weapon at a time.` : null;
}

export const isDark = ({ attack }: Pick<Racer, 'attack'>): boolean =>
  attack?.weapon === 'blackout' && attack.endsAt !== null;
