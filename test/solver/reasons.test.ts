import { expect, test } from 'vitest';
import { type GameKind, readMoves } from '../../src/engine/index.ts';
import { type Reason, reasonFor } from '../../src/solver/coach/reasons.ts';
import { position } from '../support/games.ts';

test.each<[GameKind, string, string, Reason]>([
  ['zerline', 'w: 5C; stock: 9C', 'd', { kind: 'draw', couldMove: false }],
  ['zerline', '1: 5C; stock: 9C', 'd', { kind: 'draw', couldMove: true }],
  ['zerline', 'w: KC', 'wf', { kind: 'goes-home', safe: true }],
  ['zerline', '1: 5C KC', '1f', { kind: 'goes-home', safe: false }],
  ['czarina', '1: 5C; 2: 6D; stock: 9C', '12', { kind: 'turns-new-card' }],
  ['czarina', '1: 5C; 2: 6D', '12', { kind: 'opens-space' }],
  ['zerline', '1: KH 5C; 2: 6D', '12 1f', { kind: 'frees-card', card: 'KH', then: 'home' }],
  ['zerline', '1: 4H 5C; 2: 6D', '12 12', { kind: 'frees-card', card: '4H', then: 'build' }],
  ['zerline', '1: 2H QH 5C', '1r 12', { kind: 'frees-card', card: 'QH', then: 'space' }],
  ['zerline', '1: KH 9S 5C', '1r 1r 1f', { kind: 'digs-for-card', card: 'KH' }],
  ['zerline', '1: 9S 5C; w: 8D', '1r w1', { kind: 'makes-landing', card: '8D', from: 'waste', onto: '9S' }],
  [
    'zerline',
    'f: 3C; 1: 4S; w: 2D',
    'f3C1 w1',
    { kind: 'makes-landing', card: '2D', from: 'waste', onto: '3C' },
  ],
  ['zerline', '1: 9S 5C', '1r 1r', { kind: 'clears-pile' }],
  ['zerline', '1: 9S; w: 8D; stock: 2C', 'w1 d', { kind: 'shortens-waste' }],
  ['zerline', '1: 9S; r: 8D; stock: 2C', 'r1 d', { kind: 'frees-reserve' }],
  ['zerline', '1: 9S 5C; 2: KD 7H', '1r 2r 2f', { kind: 'prepares', card: 'KD' }],
  ['zerline', '1: 9S 5C; 2: 6D; stock: KC', '12 d wf', { kind: 'uncovers', card: '9S' }],
  ['zerline', 'f: 3C; 1: 4S; stock: 2C', 'f3C1 d', { kind: 'offers-landing' }],
])('%s, %s: the plan %s', (kind, table, plan, reason) => {
  expect(reasonFor(position(kind, table), readMoves(plan))).toEqual(reason);
});
