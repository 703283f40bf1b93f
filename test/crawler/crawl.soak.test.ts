import { expect, test } from 'vitest';
import { crawl } from './crawl.ts';

const STEPS = 800;

const DEEP_STATES = [
  ...['won', 'dead-end', 'gave-up'].map((end) => `casual ${end}`),
  ...['won', 'finished', 'out-of-time'].map((end) => `daily ${end}`),
  ...['race', 'puzzle', 'puzzle-run', 'daily-puzzle'].map((mode) => `${mode} won`),
];

test(
  'every check holds through a long crawl, which presses every declared control',
  async () => {
    const { unpressed, reached } = await crawl(2, STEPS);
    expect.soft([...unpressed], 'never pressed').toEqual([]);
    expect
      .soft(
        DEEP_STATES.filter((state) => !reached.has(state)),
        'never reached',
      )
      .toEqual([]);
  },
  STEPS * 1000,
);
