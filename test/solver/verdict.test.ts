import { expect, test } from 'vitest';
import { summaryText } from '../../src/discord/features/coach/review-phrasing.ts';
import { english } from '../../src/words/index.ts';

/** A lost game with no mistake named, whose last card left this chance. */
function verdictAfter(chance: number) {
  const points = [
    { at: 0, chance: 0.3, by: 'deal' },
    { at: 80, chance, by: 'cards' },
    { at: 90, chance: 0, by: 'player' },
  ] as const;
  const steepestDip = chance > 0 ? { at: 90, from: chance, to: 0 } : null;
  const summary = { won: false, points, luckiest: null, unluckiest: null, steepestDip };
  return summaryText(english, { summary, findings: [], wasUnwinnable: false }).split('\n')[0];
}

test('the cards are blamed for a loss with no mistake, unless they left a win', () => {
  expect(verdictAfter(0)).toContain('The cards were to blame');
  expect(verdictAfter(1)).toContain('This game could be won');
});
