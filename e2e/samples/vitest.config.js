import { defineConfig } from 'vitest/config';

// The recording borrows the tests' hands, so it runs under their runner.
export default defineConfig({
  test: {
    include: ['e2e/samples/record.ts'],
    globalSetup: 'e2e/shared-browser.ts',
    testTimeout: 300_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
