import { expect, test } from 'vitest';
import { readMoves } from '../../src/engine/index.ts';
import { faultOf } from '../../src/solver/coach/faults.ts';
import { habitOf } from '../../src/solver/coach/mistakes.ts';
import { deciderOfLoss } from '../../src/solver/coach/verdict.ts';
import { move, position } from '../support/games.ts';

/** A graph from percentages, each after the first letter of its cause. */
const graph = (text: string) =>
  text.split(' ').map((point, at) => ({
    at,
    chance: Number(point.slice(1)) / 100,
    by: ({ d: 'deal', c: 'cards', p: 'player', a: 'autoplay' } as const)[point[0] as 'd'],
  }));

test.each([
  ['sound play', 'd30 p30 c60 p60 c0', 'cards'],
  ['one slight slip', 'd30 p28 c10 p10 c0', 'cards'],
  ['many slips, each too slight to name', 'd30 p28 c28 p26 c26 p24 c24 p22 c22 p20 c0', 'both'],
  ['play that cost more than the cards', 'd40 p4 c2 p2 c0', 'play'],
  ['cards that helped on balance, and were wasted', 'd30 p30 c90 p50 c60 p35 c0', 'play'],
  ['a win thrown away with every card known', 'd30 p30 c100 p0', 'play'],
  ['a win left on the table', 'd30 p30 c100 p100', 'play'],
  ['a win that autoplay threw away', 'd30 p30 c100 a0', 'autoplay'],
  ['autoplay that cost more than the player', 'd30 p28 a10 c0', 'autoplay'],
])('the verdict on %s', (_, points, verdict) => {
  expect(deciderOfLoss(graph(points), 70)).toBe(verdict);
});

test.each([
  [
    'czarina',
    'f: 2C; 1: 3C; 2: 9H 2D; stock: 5H',
    '21',
    'd',
    { kind: 'buried', card: '2D', under: '3C', wait: 0 },
  ],
  [
    'czarina',
    'f: 2C; 1: 9C 8H; 2: 9H 7D; stock: 5H',
    '21',
    'd',
    { kind: 'blocked', card: '7D', under: '8H' },
  ],
  [
    'czarina',
    'f: 2C; 1: 9C; w: 8D; stock: 5H',
    'd',
    'w1 d',
    { kind: 'drew-past', card: '8D', covered: true },
  ],
  ['czarina', 'f: 2C; 1: 9C; 2: 8D; stock: 5H', 'd', '21', { kind: 'drew-past', card: '8D', covered: false }],
  [
    'czarina',
    'f: 2C; 1: 4H 3C; w: 2H; stock: 5H',
    '1f',
    'w1 d',
    { kind: 'too-soon', card: '3C', needed: '2H' },
  ],
  ['zerline', '1: 4H 9C; r: 5D; stock: 5H', '1r', 'd', { kind: 'clogged', card: '9C', under: '5D' }],
  ['zerline', '1: 4H QC; stock: 5H', '12', 'd', { kind: 'filled-space', card: 'QC' }],
  ['zerline', 'f: AC; 1: 2H; stock: 5H', 'fAC1', 'd', { kind: 'took-back', card: 'AC' }],
] as const)('in %s, on %s, the fault of %s is told', (kind, table, played, better, fault) => {
  expect(faultOf(position(kind, table), move(played), readMoves(better))).toEqual(fault);
});

test('the habit is the kind of fault that cost most in all, and its example is the first', () => {
  const slip = (kind: string, cost: number) => ({ fault: { kind }, cost }) as never;
  const slips = [slip('blocked', 0.9), slip('clogged', 0.3), slip('buried', 0.2), slip('buried', 0.15)];
  expect(habitOf(slips)).toEqual({ kind: 'buried', count: 2, example: slips[2] });
  expect(habitOf(slips.slice(0, 1))).toBeNull();
});
