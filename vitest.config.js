import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** Tests that run the real thing: Redis, the bot, its program, the stand-in's servers or the canvas. */
const INTEGRATION = [
  'test/{app,cli,e2e,faults,playground,render,scripts,store}/**/*.test.ts',
  'test/**/*.integration.test.ts',
];

/** Long runs, large numbers, and processes that are killed. `npm run test:soak` runs them. */
const SOAK = [
  'test/**/*.soak.test.ts',
  'test/scale/**/*.test.ts',
  'test/e2e/{five-weeks,fuzz,whole-games}.test.ts',
  'test/faults/{clock,flood,killed,program,redis,result-card}.test.ts',
  'test/app/private-redis.test.ts',
  'test/languages/limits.integration.test.ts',
  'test/play/{deal-supply,two-years}.integration.test.ts',
  'test/store/connection.test.ts',
];

const DIST = fileURLToPath(new URL('dist/', import.meta.url)).replaceAll('\\', '/');

/** For a whole run. */
export const RUN = { globalSetup: 'test/support/before-all.ts' };

/** For every project. */
export const USUAL = {
  // Tests import the source, and are given its compiled form for Node itself to run. That is the code that
  // ships, and searching and drawing are much slower through Vite's module runner.
  alias: [{ find: /^(?:\.\.\/)+((?:src|commands)\/.*)\.ts$/, replacement: `${DIST}$1.js` }],
  server: { deps: { external: [new RegExp(DIST.replace(/\W/g, '\\$&'))] } },
  // Files share their modules, so that discord.js is loaded and the cards are drawn once for each worker.
  isolate: false,
  // The same on every machine, and far from UTC, so that code which reads the host's zone is found out.
  env: { TZ: 'Pacific/Chatham', LC_ALL: 'C.UTF-8' },
  restoreMocks: true,
  unstubEnvs: true,
  testTimeout: 60_000,
  hookTimeout: 60_000,
};

// As in the bot, the renderer is first to load the canvas, which keeps the system's fonts out.
const REAL = { ...USUAL, setupFiles: ['dist/src/render/index.js'] };

export default defineConfig({
  test: {
    ...RUN,
    // One more than the cores, since a test spends much of its time waiting for Redis and the stand-in.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          ...USUAL,
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: [...INTEGRATION, ...SOAK, 'test/browser/**'],
          setupFiles: ['test/support/no-processes.ts'],
          sequence: { groupOrder: 1 },
        },
      },
      {
        test: {
          ...REAL,
          name: 'integration',
          include: INTEGRATION,
          exclude: SOAK,
          sequence: { groupOrder: 2 },
        },
      },
      // These have Discord's deadlines to meet under load, so each gets a core.
      { test: { ...REAL, name: 'soak', include: SOAK, maxWorkers: '100%', sequence: { groupOrder: 3 } } },
    ],
  },
});
