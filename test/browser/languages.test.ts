import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/words/index.ts';
import { TOUR } from '../languages/tour.ts';
import { takeTour } from '../languages/tourists.ts';
import { launchBrowser } from '../support/browser.ts';
import { startWorld } from '../support/world.ts';
import { faultsOnPhones, openPhone } from './phone.ts';

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

test.each(LANGUAGES)(
  'in language %s, a whole board fits 390 × 720, no row wraps at 360 px, and every button can be read at 320',
  { timeout: 300_000 },
  async (language) => {
    const { world, screens } = await takeTour(language, TOUR);
    const messages = screens.map(({ message }) => message);
    const faults = await faultsOnPhones(await openPhone(browser, world), messages);
    expect(faults).toEqual({ crowdedRows: [], cutButtons: [], tallBoards: [] });
  },
);

test('a row that wraps, a label that is cut and a board that is too tall are all found', async () => {
  const world = await startWorld();
  const board = await world.ann.run('zerline', { deal: 1 });
  const wordy = JSON.stringify(board.components)
    .replace('"Hint"', '"Give me some indication of what I might do next"')
    .replace('any suit.', 'and so on, '.repeat(20));
  const changed = { ...board, components: JSON.parse(wordy) as typeof board.components };
  expect(await faultsOnPhones(await openPhone(browser, world), [board, changed])).toEqual({
    crowdedRows: [expect.stringContaining('indication')],
    cutButtons: [expect.stringContaining('indication')],
    tallBoards: [expect.stringContaining('px in 612')],
  });
});
