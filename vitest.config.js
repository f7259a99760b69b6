import { defineConfig } from 'vitest/config';

// Real processes and a real browser share the machine, so waits are generous.
const common = {
  isolate: false,
  testTimeout: 120_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000, interval: 20 } },
};

// The quick run has the browser in its matches against a terminal, and leaves the tours of its screens to the long one.
const SLOW = ['e2e/long/**/*.test.ts', 'e2e/web/**/*.test.ts'];

export default defineConfig({
  test: {
    globalSetup: ['e2e/shared-browser.ts', 'apps/lounge/src/testing/postgres-setup.ts'],
    // These tests spend much of their time waiting, so two run at once.
    maxWorkers: 2,
    projects: [
      { test: { ...common, name: 'e2e', include: ['e2e/**/*.test.ts'], exclude: SLOW } },
      { test: { ...common, name: 'long', include: SLOW, testTimeout: 900_000 } },
    ],
  },
});
