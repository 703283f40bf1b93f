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
  'in language %s, no row wraps at 320 px, and a headline stays with the controls at 390 × 720',
  { timeout: 300_000 },
  async (language) => {
    const { world, screens } = await takeTour(language, TOUR);
    const messages = screens.map(({ message }) => message);
    const faults = await faultsOnPhones(await openPhone(browser, world), messages);
    expect(faults).toEqual({ crowdedRows: [], tallBoards: [] });
  },
);

test('a row that wraps and a headline that is too tall are both found', async () => {
  const world = await startWorld();
  const board = await world.ann.run('zerline', { deal: 1 });
  const wordy = JSON.stringify(board.components)
    .replace('"Hint"', '"Give me an indication"')
    .replace('any suit.', 'and so on, '.repeat(20));
  const changed = { ...board, components: JSON.parse(wordy) as typeof board.components };
  expect(await faultsOnPhones(await openPhone(browser, world), [board, changed])).toEqual({
    crowdedRows: [expect.stringContaining('indication')],
    tallBoards: [expect.stringContaining('px in 612')],
  });
});
