import type { Position } from './position.ts';

/** What is known of the player to move. Several may hold at once. */
export const FOUND = { draws: 1, wins: 2, cannotDraw: 4, cannotWin: 8 } as const;

const FOUND_BITS = 4;
const EFFORT_BITS = 5;
const KEY_SHIFT = FOUND_BITS + EFFORT_BITS;

// Adding the mover's discs to all the discs gives each column's contents a number of their own.
const leftKey = ({ myLeft, theirLeft }: Position): number => myLeft + (myLeft | theirLeft);
const rightKey = ({ myRight, theirRight }: Position): number => myRight + (myRight | theirRight);

/**
 * A transposition table. An entry is two integers, which hold the whole key, so no position is taken for another. Each
 * slot has two entries: the one that took the most effort to find, and the latest.
 */
export class Findings {
  readonly #entries: Int32Array;
  readonly #shift: number;

  constructor(slotBits: number) {
    this.#entries = new Int32Array(4 << slotBits);
    this.#shift = 32 - slotBits;
  }

  of(position: Position): number {
    const left = leftKey(position);
    const right = rightKey(position);
    const slot = this.#slotOf(left, right);
    const entry = this.#holds(slot, left, right) ? slot : slot + 2;
    return this.#holds(entry, left, right) ? (this.#entries[entry + 1] as number) & ((1 << FOUND_BITS) - 1) : 0;
  }

  /** `searched` is the number of positions that it took. */
  keep(position: Position, found: number, searched: number): void {
    const entries = this.#entries;
    const left = leftKey(position);
    const right = rightKey(position);
    const effort = 32 - Math.clz32(searched);
    let entry = this.#slotOf(left, right);
    if (!this.#holds(entry, left, right)) {
      if (effort < (((entries[entry + 1] as number) >> FOUND_BITS) & ((1 << EFFORT_BITS) - 1))) entry += 2;
      else {
        entries[entry + 2] = entries[entry] as number;
        entries[entry + 3] = entries[entry + 1] as number;
      }
    }
    entries[entry] = left;
    entries[entry + 1] = (right << KEY_SHIFT) | (effort << FOUND_BITS) | found;
  }

  #slotOf(left: number, right: number): number {
    return ((Math.imul(left, 0x9e3779b1) + Math.imul(right, 0x85ebca6b)) >>> this.#shift) << 2;
  }

  #holds(entry: number, left: number, right: number): boolean {
    return this.#entries[entry] === left && (this.#entries[entry + 1] as number) >> KEY_SHIFT === right;
  }
}
