// Words that the screens and plain mode share.
import type { Snapshot, Terms } from '@crosscade/client';
import { catalog, describeTerms, FAREWELLS, roundLabel } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import { pick } from '@crosscade/core/kernel';

export const THIS_MACHINE_ONLY = 'Only this machine can reach the lounge, until its host opens it to the network.';

/** "Battleship (Classic rules, Best of 3)" */
export const matchName = (terms: Terms): string =>
  `${catalog[terms.game].title} (${describeTerms(terms.game, terms).join(', ')})`;

/** "Replay · Round 2 of 3 · step 4 of 19 · paused", or null in a match that is being played. */
export function playbackLabel<K extends GameId>(snapshot: Snapshot<K>): string | null {
  if (!snapshot.playback) return null;
  const { kind, step, steps, playing } = snapshot.playback;
  const state = playing ? 'playing' : step === steps - 1 ? 'the end' : 'paused';
  const parts = [
    kind === 'replay' ? 'Replay' : 'Tutorial',
    roundLabel(snapshot),
    `step ${step + 1} of ${steps}`,
    state,
  ];
  return parts.filter((part) => part !== null).join(' · ');
}

export function farewellAtRandom(): (typeof FAREWELLS)[number] {
  const { art, words } = pick({ below: (bound) => Math.floor(Math.random() * bound) }, FAREWELLS);
  return { art, words: `${words} Thanks for playing Crosscade!` };
}
