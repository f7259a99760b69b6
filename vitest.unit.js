import { defineConfig } from 'vitest/config';

// No test asserts on time, so the limits are only there to end a hang, even on a busy machine.
export default defineConfig({
  test: {
    include: ['src/**/*.test.ts'],
    // No test mocks a module, and loading the source afresh for each file would take longer than its tests.
    isolate: false,
    testTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 5 } },
  },
});
