import { expect, test } from 'vitest';
import { findingText, graphText, summaryText } from '../../src/discord/features/coach/review-phrasing.ts';
import { voiceOf } from '../../src/discord/kit/voice.ts';
import { viewOf } from '../../src/engine/index.ts';
import { english } from '../../src/words/index.ts';
import { move, position } from '../support/games.ts';
import { plain } from '../support/player.ts';

const choice = {
  at: 7,
  view: viewOf(position('czarina', '1: AC; 2: 2D; stock: 2C')),
  played: move('1f'),
  better: move('12'),
  fault: { kind: 'too-soon', card: 'AC', needed: undefined },
  reason: { kind: 'turns-new-card' },
} as const;

test.each([
  [{ kind: 'play-outs', cost: 0.2 }, /Mistake 1, at move 8.*about 20 wins in 100/],
  [{ kind: 'search', cost: 1 }, /Mistake 1, at move 8.*lost a game that could be won/],
  [{ kind: 'lost-here' }, /^\*\*In hindsight\*\*, the game was lost at move 8/],
  [{ kind: 'lost-by-autoplay' }, /^\*\*Eager autoplay\*\* lost the game at move 8.\nA♣\S* went home/],
  [{ kind: 'still-winnable' }, /^\*\*In hindsight\*\*, this game could still be won/],
] as const)('a finding claims what its evidence shows: %o', (evidence, claim) => {
  expect(findingText(voiceOf(english), { ...choice, ...evidence }, 1)).toMatch(claim);
});

test('a mistake says what went wrong, and gives no reason for a draw', () => {
  const fault = { kind: 'buried', card: '2D', under: '3C', wait: 0 } as const;
  const reason = { kind: 'draw', couldMove: true } as const;
  const finding = { ...choice, kind: 'search', cost: 1, better: move('d'), fault, reason } as const;
  expect(plain(findingText(voiceOf(english), finding, 1))).toMatch(
    /\n2♦ covered 3♣, which was next home\.\nBetter: \*\*[^*]+\*\*$/,
  );
});

const SWINGING = {
  won: false,
  verdict: 'both',
  leaning: null,
  accuracy: 61,
  decisions: 4,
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

const PARTICULARS = {
  luckiest: { ...SWINGING.luckiest, card: '7C' },
  unluckiest: { ...SWINGING.unluckiest, card: 'KD' },
  habit: { kind: 'too-soon', count: 2, example: { ...choice, kind: 'estimate', cost: 0.1 } },
  findings: [],
  wasUnwinnable: false,
} as const;

test('a summary gives the verdict first, then the play, then the cards', () => {
  const told = summaryText(voiceOf(english), { summary: SWINGING, particulars: PARTICULARS });
  expect(plain(told).split('\n')).toEqual([
    '**Both the cards and your play decided this game.**',
    'Accuracy: **61** of 100',
    'Costliest habit: **sending a card up too soon**, 2 times',
    'Luckiest card: **7♣**, from 10% to 90%',
    'Unluckiest card: **K♦**, from 99% to 10%',
  ]);
});

test.each([
  [{ verdict: 'unfinished', leaning: 'play' }, /Your play decided/],
  [{ verdict: 'cards' }, /The cards were to blame/],
  [{ verdict: 'play' }, /Your play decided this game\*\*, more than/],
  [{ verdict: 'play', steepestDip: { at: 6, from: 1, to: 0 } }, /could be won once every card was known/],
  [{ verdict: 'play', points: [{ at: 9, chance: 1, by: 'cards' }] }, /could still be won where you left it/],
  [{ verdict: 'unfinished', points: [{ at: 9, chance: 0.3, by: 'cards' }] }, /stopped before.*at 30%/],
] as const)('while the deal is secret, there is only the verdict and the accuracy: %#', (ending, verdict) => {
  const told = summaryText(voiceOf(english), { summary: { ...SWINGING, ...ending }, particulars: undefined });
  expect(told.split('\n')).toEqual([expect.stringMatching(verdict), 'Accuracy: **61** of 100']);
});

test('the graph in words tells of the player too, however much more the cards did', () => {
  expect(graphText(english, SWINGING).split('\n')).toEqual([
    'With the card turned at move 1, the chance went from 99% to 10%.',
    'With the card turned at move 2, the chance went from 10% to 90%.',
    'Over your play up to move 5, the chance went from 90% to 70%.',
    'After move 6 the chance was 0%.',
  ]);
});
