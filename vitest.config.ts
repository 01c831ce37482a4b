import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.js'],
    // Only to catch a hang: the largest case takes a while on a busy machine.
    testTimeout: 180_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 5 } },
  },
});
