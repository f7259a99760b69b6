import { parseArgs } from 'node:util';

export function wrongUsage(problem: string): never {
  console.error(problem);
  process.exit(2);
}

/** A flag whose default is a number takes a size. That is at least 1, but in `mayBeZero`, where 0 switches something off. */
export function readFlags<Flags extends Record<string, number | string>>(
  args: readonly string[],
  defaults: Flags,
  mayBeZero: readonly (keyof Flags)[] = [],
): Readonly<Flags> {
  const flags = Object.entries(defaults);
  const listed = flags.map(([name, value]) => `--${name} ${JSON.stringify(value)}`);
  const usage = `The flags, with their defaults: ${listed.join(' ')}`;
  const options = Object.fromEntries(flags.map(([name]) => [name, { type: 'string' as const }]));
  let given: Record<string, string | undefined>;
  try {
    given = parseArgs({ args: [...args], options }).values;
  } catch {
    wrongUsage(usage);
  }
  const values = flags.map(([name, value]) => {
    const text = given[name] ?? String(value);
    if (typeof value === 'string') return [name, text];
    const least = mayBeZero.includes(name) ? 0 : 1;
    if (!/^\d{1,7}$/.test(text) || Number(text) < least)
      wrongUsage(`--${name} takes a whole number from ${least} to 9999999. ${usage}`);
    return [name, Number(text)];
  });
  return Object.fromEntries(values) as Flags;
}

/** A program that has stopped answering must not hold a benchmark up for ever. */
export function giveUpAfter(seconds: number): void {
  const giveUp = (): never => {
    console.error(`The benchmark was still running after ${Math.round(seconds)} s, so it was ended.`);
    process.exit(1);
  };
  setTimeout(giveUp, Math.min(seconds * 1000, 2 ** 31 - 1)).unref();
}
