import { describe, expect, test } from 'vitest';
import {
  automaticMoves,
  type GameKind,
  isWon,
  numberedDeal,
  readMoves,
  replay,
  skippingDraws,
  writeMoves,
} from '../../src/engine/index.ts';
import { position, traps } from '../support/games.ts';

describe('safe moves', () => {
  const started = 'f: AC AD AH 2S; stock: 9C';
  test.each<[string, GameKind, string, string]>([
    ['a card close to the shortest foundation goes', 'czarina', `${started}; 1: 9H 3S`, '1f'],
    ['one further ahead stays', 'czarina', 'f: AC AD AH 3S; stock: 9C; 1: 9H 4S', ''],
    ['one that would cause a refill stays', 'czarina', `${started}; 1: 3S`, ''],
    ['a base card stays', 'czarina', 'f: AC AD AH; stock: 9C; w: AS', ''],
    ['one leads to another', 'czarina', `${started}; 1: 9H 3C; w: 2C`, 'wf 1f'],
    [
      'a King goes from the waste, the reserve or alone',
      'zerline',
      '1: KC; w: KD; r: KH; stock: 9C',
      '1f wf rf',
    ],
    ['a King that covers a card stays', 'zerline', '1: 4D KC; stock: 9C', ''],
    ['an Ace waits for the twin foundation', 'zerline', 'f: KC; w: AC; stock: 9C', ''],
    ['and then goes', 'zerline', 'f: KC KC; w: AC; stock: 9C', 'wf'],
  ])('%s', (_, kind, table, moves) => {
    expect(writeMoves(automaticMoves(position(kind, table), []))).toBe(moves);
  });

  test('a card taken back stays down', () => {
    const table = position('zerline', '1: 2D AC; f: KC KC; stock: 9C');
    expect(writeMoves(automaticMoves(table, []))).toBe('1f');
    expect(automaticMoves(table, [{ pile: 0, depth: 2 }])).toEqual([]);
  });

  test.each(traps)('the trap in deal $deal is not sprung', ({ deal, moves, loses, wins }) => {
    const trap = replay(numberedDeal('czarina', deal), readMoves(moves));
    expect(writeMoves(automaticMoves(trap, [])).split(' ')).not.toContain(loses);
    expect(isWon(replay(trap, readMoves(wins)))).toBe(true);
  });
});

test('Skip draws until the waste card can be played, and at least once', () => {
  expect(
    skippingDraws(position('czarina', '1: 9C; 2: 9D; 3: 9H; 4: 9S; 5: JC; w: 8C; stock: 2C 3C 8D 4C')),
  ).toHaveLength(3);
  expect(skippingDraws(position('zerline', '1: 9C; stock: 2C 3C'))).toHaveLength(2);
});
