import { defineConfig } from 'vitest/config';

// Real processes and a real browser share the machine, so files take turns and waits are generous.
const patient = { testTimeout: 120_000, hookTimeout: 60_000, expect: { poll: { timeout: 20_000, interval: 20 } } };

// The quick run has the browser in its matches against a terminal, and leaves the tours of its screens to the long one.
const SLOW = ['e2e/long/**/*.test.ts', 'e2e/web/**/*.test.ts'];

export default defineConfig({
  test: {
    fileParallelism: false,
    projects: [
      { test: { ...patient, name: 'e2e', include: ['e2e/**/*.test.ts'], exclude: SLOW } },
      { test: { ...patient, name: 'long', include: SLOW, testTimeout: 900_000 } },
    ],
  },
});
