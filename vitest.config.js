import { defineConfig } from 'vitest/config';

// Real processes and a real browser share the machine, so files take turns and waits are generous.
const patient = { testTimeout: 120_000, hookTimeout: 60_000, expect: { poll: { timeout: 20_000, interval: 20 } } };

export default defineConfig({
  test: {
    fileParallelism: false,
    projects: [
      { test: { ...patient, name: 'e2e', include: ['e2e/**/*.test.ts'], exclude: ['e2e/long/**'] } },
      { test: { ...patient, name: 'long', include: ['e2e/long/**/*.test.ts'], testTimeout: 900_000 } },
    ],
  },
});
