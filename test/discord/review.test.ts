import { expect, test } from 'vitest';
import { findingText, summaryText } from '../../src/discord/coach/review-phrasing.ts';
import { voiceOf } from '../../src/discord/phrasing/cards.ts';
import { viewOf } from '../../src/engine/index.ts';
import { english } from '../../src/words/index.ts';
import { move, position } from '../support/games.ts';

const choice = {
  at: 7,
  view: viewOf(position('czarina', '1: AC; 2: 2D; stock: 2C')),
  played: move('1f'),
  better: move('12'),
  reason: { kind: 'turns-new-card' },
} as const;

test.each([
  [{ kind: 'play-outs', cost: 0.2 }, /Mistake 1, at move 8.*about 20 wins in 100/],
  [{ kind: 'search', cost: 1 }, /Mistake 1, at move 8.*lost a game that could be won/],
  [{ kind: 'lost-here' }, /^\*\*In hindsight\*\*, the game was lost at move 8/],
  [{ kind: 'still-winnable' }, /^\*\*In hindsight\*\*, this game could still be won/],
] as const)('a finding claims what its evidence shows: %o', (evidence, claim) => {
  expect(findingText(voiceOf(english), { ...choice, ...evidence }, 1)).toMatch(claim);
});

test.each([
  [{ won: false, end: 0, findings: [] }, /The cards were to blame/],
  [{ won: false, end: 0, findings: [{ ...choice, kind: 'lost-here' }] }, /The cards were to blame/],
  [{ won: false, end: 0.3, findings: [] }, /still 30% when you stopped/],
  [{ won: true, end: 1, findings: [] }, /Well played/],
  [
    { won: false, end: 0, findings: [{ ...choice, kind: 'search', cost: 1 }] },
    /One choice could have been better/,
  ],
  [{ won: false, end: 0, findings: undefined }, /^From this first table/],
] as const)('a summary blames only what was confirmed: %#', ({ won, end, findings }, verdict) => {
  const points = [
    { at: 0, chance: 0.25, by: 'deal' },
    { at: 9, chance: end, by: 'cards' },
  ] as const;
  const summary = { won, points, byCards: end - 0.25, byPlayer: 0 };
  expect(summaryText(english, { summary, findings, wasUnwinnable: false })).toMatch(verdict);
});
