import { defineConfig } from 'vitest/config';

/** Tests that run the real thing: Redis, the bot, its program, the stand-in's servers or the canvas. */
const INTEGRATION = [
  'test/{app,cli,e2e,faults,playground,render,scale,scripts,store}/**/*.test.ts',
  'test/**/*.integration.test.ts',
];

export default defineConfig({
  test: {
    exclude: ['test/browser/**'],
    // Files share their modules, so that discord.js is loaded and the cards are drawn once for each worker.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: INTEGRATION,
          setupFiles: ['test/support/no-processes.ts'],
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        test: {
          name: 'integration',
          include: INTEGRATION,
          // As in the bot, the renderer is first to load the canvas, which keeps the system's fonts out.
          setupFiles: ['src/render/index.ts'],
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
});
