import type { Cue } from '@crosscade/client';

type Sound = Cue | 'challenge' | 'snap' | 'wind' | 'bang' | 'blackout';

/** Pitches are in hertz and times in seconds. */
interface Note {
  readonly wave: OscillatorType;
  readonly pitch: number;
  readonly slideTo?: number;
  readonly at: number;
  readonly lasts: number;
}

const tune = (wave: OscillatorType, beat: number, pitches: readonly number[]): Note[] =>
  pitches.map((pitch, index) => ({
    wave,
    pitch,
    at: index * beat,
    lasts: beat * (index === pitches.length - 1 ? 3 : 1),
  }));

const blast = (at: number, lasts: number): Note[] => [
  { wave: 'sawtooth', pitch: 190, slideTo: 35, at, lasts },
  { wave: 'square', pitch: 83, slideTo: 28, at, lasts },
];

const SOUNDS: Readonly<Record<Sound, readonly Note[]>> = {
  toss: tune('square', 0.08, [988, 1319]),
  mark: [{ wave: 'triangle', pitch: 440, slideTo: 660, at: 0, lasts: 0.12 }],
  right: tune('triangle', 0.07, [660, 990]),
  wrong: [{ wave: 'square', pitch: 196, slideTo: 110, at: 0, lasts: 0.28 }],
  miss: [{ wave: 'sine', pitch: 760, slideTo: 170, at: 0, lasts: 0.25 }],
  hit: blast(0, 0.3),
  sunk: [...blast(0, 0.25), ...blast(0.16, 0.7)],
  snap: [{ wave: 'square', pitch: 1400, slideTo: 500, at: 0, lasts: 0.05 }],
  solved: tune('triangle', 0.08, [659, 784, 1319]),
  weapon: tune('sawtooth', 0.11, [880, 622, 880, 622]),
  wind: [
    { wave: 'sine', pitch: 260, slideTo: 900, at: 0, lasts: 1.6 },
    { wave: 'sine', pitch: 740, slideTo: 310, at: 0.5, lasts: 1.8 },
  ],
  bang: blast(0, 0.5),
  blackout: [{ wave: 'sawtooth', pitch: 520, slideTo: 40, at: 0, lasts: 0.8 }],
  won: tune('square', 0.1, [523, 659, 784, 1047, 784, 1047]),
  lost: tune('triangle', 0.18, [392, 349, 311, 262]),
  draw: tune('triangle', 0.14, [440, 392, 440]),
  challenge: tune('square', 0.09, [659, 880, 659, 880]),
};

const VOLUME = 0.07;
const SILENCE = 0.001;

function sound(audio: AudioContext, { wave, pitch, slideTo = pitch, at, lasts }: Note): void {
  const [start, end] = [audio.currentTime + at, audio.currentTime + at + lasts];
  const oscillator = new OscillatorNode(audio, { type: wave });
  const envelope = new GainNode(audio);
  oscillator.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slideTo, end);
  envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

/** Synthesizes every sound, so there is nothing to download. */
export class SoundPlayer {
  readonly #wanted: () => boolean;
  #audio: AudioContext | null = null;

  constructor(wanted: () => boolean) {
    this.#wanted = wanted;
  }

  /** A browser lets sound start only from a click or a key, so call this from one. */
  warmUp(): void {
    if (!this.#wanted() || typeof AudioContext === 'undefined') return;
    this.#audio ??= new AudioContext();
    if (this.#audio.state !== 'running') this.#audio.resume().catch(() => undefined);
  }

  play(name: Sound): void {
    if (!this.#audio || !this.#wanted()) return;
    for (const note of SOUNDS[name]) sound(this.#audio, note);
  }
}
