import { describe, test } from 'vitest';

/** A suite that needs other programs, given as `{ name: path or null }`. Without one it says so, and under CI it fails. */
export function describeWith(tools: Readonly<Record<string, unknown>>, name: string, suite: () => void): void {
  const missing = Object.keys(tools).filter((tool) => !tools[tool]);
  if (missing.length === 0) return void describe(name, suite);
  const problem = `"${name}" needs ${missing.join(' and ')}, which this machine does not have.`;
  if (process.env.CI === 'true') {
    return test(name, () => {
      throw new Error(problem);
    });
  }
  process.stderr.write(`\n${'!'.repeat(80)}\nSKIPPED: ${problem}\n${'!'.repeat(80)}\n\n`);
  describe.skip(name, suite);
}
