import { expect, test } from 'vitest';
import { findingText, graphText, summaryText } from '../../src/discord/features/coach/review-phrasing.ts';
import { voiceOf } from '../../src/discord/kit/voice.ts';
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
  [{ won: false, end: 0, findings: undefined }, /^Without seeing the stock/],
] as const)('a summary blames only what was confirmed: %#', ({ won, end, findings }, verdict) => {
  const points = [
    { at: 0, chance: 0.25, by: 'deal' },
    { at: 9, chance: end, by: 'cards' },
  ] as const;
  const summary = { won, points, luckiest: null, unluckiest: null, steepestDip: null };
  expect(summaryText(english, { summary, findings, wasUnwinnable: false })).toMatch(verdict);
});

const SWINGING = {
  won: false,
  points: [
    { at: 0, chance: 0.998, by: 'deal' },
    { at: 1, chance: 0.1, by: 'cards' },
    { at: 2, chance: 0.9, by: 'cards' },
    { at: 5, chance: 0.7, by: 'player' },
    { at: 5, chance: 0.3, by: 'cards' },
    { at: 6, chance: 0, by: 'cards' },
  ],
  luckiest: { at: 2, from: 0.1, to: 0.9 },
  unluckiest: { at: 1, from: 0.998, to: 0.1 },
  steepestDip: { at: 5, from: 0.9, to: 0.7 },
} as const;

test('a summary tells single swings, and no dip that play-outs did not confirm', () => {
  expect(summaryText(english, { summary: SWINGING, findings: [], wasUnwinnable: false }).split('\n')).toEqual(
    [
      '**The cards were to blame**, as far as I can prove: no one move stands out as a mistake.',
      'Without seeing the stock, a good player wins 99 games in 100 that begin this way.',
      'Your luckiest card raised the chance from 10% to 90%.',
      'Your unluckiest card cut the chance from 99% to 10%.',
    ],
  );
});

test.each([
  [SWINGING.steepestDip, 'One of your choices may have cut the chance from 90% to 70%.'],
  [null, 'None of your choices lowered the chance by much.'],
])('until choices are judged, a dip is only suspected: %#', (steepestDip, sentence) => {
  const summary = { ...SWINGING, steepestDip };
  expect(summaryText(english, { summary, findings: undefined, wasUnwinnable: false })).toContain(sentence);
});

test('the graph in words tells of the player too, however much more the cards did', () => {
  expect(graphText(english, SWINGING).split('\n')).toEqual([
    'With the card turned at move 1, the chance went from 99% to 10%.',
    'With the card turned at move 2, the chance went from 10% to 90%.',
    'Over your play up to move 5, the chance went from 90% to 70%.',
    'After move 6 it was 0%.',
  ]);
});
