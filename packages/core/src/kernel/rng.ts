export interface Rng {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

const WARM_UP = 15;

/** The sfc32 generator. It uses 32-bit integer arithmetic alone, so a seed means the same on every machine. */
export function seededRng(seed: string): Rng {
  let [a, b, c, counter] = [0x243f6a88, 0x85a308d3, 0x13198a2e, 1];
  const next = (): number => {
    const sum = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return sum >>> 0;
  };
  for (let index = 0; index < seed.length; index++) {
    c ^= Math.imul(seed.charCodeAt(index), 0x9e3779b1);
    next();
  }
  for (let step = 0; step < WARM_UP; step++) next();
  return { below: (bound) => Math.floor((next() / 2 ** 32) * bound) };
}

export function pick<T>(rng: Rng, items: readonly T[]): T {
  if (items.length === 0) throw new Error('There is nothing to pick from.');
  return items[rng.below(items.length)] as T;
}

export function shuffled<T>(rng: Rng, items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(rng.below(left.length), 1));
}
