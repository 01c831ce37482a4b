import { defineConfig } from 'vitest/config';
import { traditionalChinese } from './scripts/traditional/plugin.ts';

export default defineConfig({
  plugins: [traditionalChinese()],
  test: {
    include: ['tests/**/*.test.js'],
    // Only to catch a hang: the largest case takes a while on a busy machine.
    testTimeout: 180_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 5 } },
  },
});
