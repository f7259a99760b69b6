import type { Playback } from '../table.ts';
import type { Key, KeyHint } from './presenter.ts';

/** Where a button or a key takes a replay or a tutorial. */
export interface Seek {
  readonly step: number;
  readonly playing: boolean;
}

const LEAP = 10;

/** Whoever steps through a replay wants it to stand still. A tutorial that was running runs on from the new step. */
const to = ({ kind, playing }: Playback, step: number): Seek => ({ step, playing: playing && kind === 'tutorial' });

export function playbackButtons(playback: Playback): (Seek & { readonly label: string; readonly key: Key })[] {
  const { step, steps, playing } = playback;
  const atEnd = step === steps - 1;
  return [
    { label: 'Back', key: 'left', ...to(playback, step - 1) },
    { label: playing ? 'Pause' : atEnd ? 'Again' : 'Play', key: 'space', step: atEnd ? 0 : step, playing: !playing },
    { label: 'Next', key: 'right', ...to(playback, step + 1) },
  ];
}

/** A replay's keys for jumping. A digit goes to that tenth of it, as in a video player. */
export function jumpFor({ kind, step, steps }: Playback, key: Key): number | null {
  if (kind !== 'replay') return null;
  if (/^\d$/.test(key)) return (Number(key) * (steps - 1)) / 10;
  const jumps: Readonly<Record<Key, number>> = { up: step - LEAP, down: step + LEAP, home: 0, end: steps - 1 };
  return Object.hasOwn(jumps, key) ? (jumps[key] ?? null) : null;
}

export const playbackHints = ({ kind }: Playback): KeyHint[] =>
  kind === 'replay' ? [{ keys: 'Up/Down/0-9', does: 'jump' }] : [];
