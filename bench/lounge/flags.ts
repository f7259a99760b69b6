import { parseArgs } from 'node:util';

export type Flags<Sizes> = { readonly [Name in keyof Sizes]: number } & { readonly database: string | undefined };

export function wrongUsage(problem: string): never {
  console.error(problem);
  process.exit(2);
}

/** Reads `--database URL`, and a whole number for each of the sizes. Those in `mayBeZero` switch something off. */
export function readFlags<Sizes extends Record<string, number>>(
  args: readonly string[],
  sizes: Sizes,
  mayBeZero: readonly (keyof Sizes)[] = [],
): Flags<Sizes> {
  const defaults = Object.entries(sizes);
  const usage = `The flags, with their defaults: ${defaults.map(([name, size]) => `--${name} ${size}`).join(' ')} [--database URL]`;
  const options = Object.fromEntries(
    [...Object.keys(sizes), 'database'].map((name) => [name, { type: 'string' as const }]),
  );
  let given: Record<string, string | undefined>;
  try {
    given = parseArgs({ args: [...args], options }).values;
  } catch {
    wrongUsage(usage);
  }
  const numbers = defaults.map(([name, size]) => {
    const text = given[name] ?? String(size);
    const least = mayBeZero.includes(name) ? 0 : 1;
    if (!/^\d{1,7}$/.test(text) || Number(text) < least)
      wrongUsage(`--${name} takes a whole number from ${least} to 9999999. ${usage}`);
    return [name, Number(text)];
  });
  return { ...Object.fromEntries(numbers), database: given.database } as Flags<Sizes>;
}

/** A server that has stopped answering must not hold a benchmark up for ever. */
export function giveUpAfter(seconds: number): void {
  const giveUp = (): never => {
    console.error(`The benchmark was still running after ${Math.round(seconds)} s, so it was ended.`);
    process.exit(1);
  };
  setTimeout(giveUp, Math.min(seconds * 1000, 2 ** 31 - 1)).unref();
}
