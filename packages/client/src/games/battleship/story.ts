import { other } from '@crosscade/core/kernel';
import { nameOf } from '../../play/wording.ts';
import type { BattleshipStage } from './ui.ts';
import { phaseOf } from './ui.ts';

export interface Story {
  readonly title: string;
  readonly paragraphs: readonly string[];
  /** The rules in force, in one sentence. */
  readonly rules: string;
}

/** What a match opens with, until its player has placed their first fleet. It never holds up play. */
export function storyOf({ snapshot }: Pick<BattleshipStage, 'snapshot'>): Story | null {
  const { seat, round, curtain, view } = snapshot;
  if (seat === null || round > 1 || curtain || phaseOf(snapshot) !== 'placing') return null;
  const { fleet, shootAgain, salvo, touching } = view.options;
  const ships = fleet.length === 1 ? 'their one ship' : `all ${fleet.length} ships`;
  const turn = salvo ? 'A shot per ship afloat' : shootAgain ? 'A hit earns another shot' : 'One shot a turn';
  return {
    title: `Admiral ${nameOf(snapshot, seat)}`,
    paragraphs: [
      `The fog came down at dusk, and somewhere in it lies the fleet of ${nameOf(snapshot, other(seat))}.`,
      'Neither of you can see a thing. Drop anchor where they will never look, and listen for the splash.',
    ],
    rules: `Sink ${ships} first. ${turn}, and ships may ${touching ? '' : 'not '}touch.`,
  };
}
