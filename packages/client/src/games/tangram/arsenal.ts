import type { Racer, TangramView, Weapon } from '@crosscade/core/games/tangram';
import { WEAPON_NAMES, WEAPONS } from '@crosscade/core/games/tangram';
import type { Millis, Seat } from '@crosscade/core/kernel';
import { other } from '@crosscade/core/kernel';
import { WEAPON_KEYS } from './match-controls.ts';

export interface WeaponSlot {
  readonly weapon: Weapon;
  readonly name: string;
  readonly key: string;
  /** `waiting` is during the truce, or while another weapon is at work on the same player. */
  readonly state: 'ready' | 'waiting' | 'used';
}

/** One player's row of the weapons panel. It is empty in a round without weapons. */
export function arsenalOf({ weapons, armed, racers }: TangramView, seat: Seat): WeaponSlot[] {
  const blocked = !armed || racers[other(seat)]?.attack !== null;
  return (weapons ? WEAPONS : []).map((weapon) => {
    const used = racers[seat]?.fired.some((shot) => shot.weapon === weapon);
    return {
      weapon,
      name: WEAPON_NAMES[weapon],
      key: WEAPON_KEYS[weapon],
      state: used ? 'used' : blocked ? 'waiting' : 'ready',
    };
  });
}

/** The banner over a board that is under attack: "Wind in 2", and then "Wind! 12 s". */
export function warningFor({ attack }: Racer, at: Millis): string | null {
  if (!attack) return null;
  const name = WEAPON_NAMES[attack.weapon];
  const seconds = Math.max(1, Math.ceil(((attack.endsAt ?? attack.strikesAt) - at) / 1000));
  if (attack.endsAt === null) return `${name} in ${seconds}`;
  return attack.weapon === 'bang' ? `${name}!` : `${name}! ${seconds} s`;
}
