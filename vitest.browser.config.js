import { defineConfig } from 'vitest/config';
import { RUN, USUAL } from './vitest.config.js';

export default defineConfig({
  test: {
    ...RUN,
    ...USUAL,
    include: ['test/browser/**/*.test.ts'],
    fileParallelism: false,
    testTimeout: 120_000,
    expect: { poll: { timeout: 10_000 } },
  },
});
