import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  automaticMoves,
  type GameKind,
  historyOf,
  legalMoves,
  movesOf,
  pressed,
  replay,
  revealsCard,
  viewOf,
  writeMoves,
} from '../../src/engine/index.ts';
import { move, position } from '../support/games.ts';
import { randomGames, SEEDED } from '../support/random-games.ts';

test.each<[string, GameKind, string, string]>([
  ['sends a card that is not safe', 'czarina', 'f: AC AD AH 3S; stock: 9C; 1: 9H 5S 4S', '1f 1f'],
  ['sends a base card', 'czarina', 'f: AC; stock: 9C; w: AS', 'wf'],
  ['leaves a card that would cause a refill', 'czarina', 'f: 3S; stock: 9C; 1: 5S 4S', '1f'],
  ['sends that card once the stock is gone', 'czarina', 'f: 3S; 1: 5S 4S; 2: 9C', '1f 1f'],
  ['sends a King that covers a card', 'zerline', '1: 4D KC; stock: 9C', '1f'],
  ['prefers the twin on the waste', 'zerline', 'f: KC; 1: AC; w: AC; r: AC; stock: 9C', 'wf'],
  ['and then the twin on the reserve', 'zerline', 'f: KC; 1: AC; r: AC; stock: 9C', 'rf'],
])('eager autoplay %s', (_, kind, table, moves) => {
  expect(writeMoves(automaticMoves(position(kind, table), [], 'eager'))).toBe(moves);
});

test('eager autoplay keeps a take-back down, until the player moves it', () => {
  let history = historyOf(position('zerline', '1: 6D; 2: 6H; f: 5C; stock: 9C 9D'), []);
  for (const notation of ['f5C1', 'd', '12']) history = pressed(history, [move(notation)], 'eager');
  expect(writeMoves(movesOf(history))).toBe('f5C1 d 12 2f');
});

test('eager autoplay turns no card, and leaves only the moves home that would', () => {
  fc.assert(
    fc.property(randomGames, ({ positions }) => {
      for (const start of positions.filter((_, at) => at % 10 === 0)) {
        const end = viewOf(replay(start, automaticMoves(start, [], 'eager')));
        const home = legalMoves(end).filter((each) => each.type === 'move' && each.to === 'foundation');
        expect(end.stockSize).toBe(start.stock.length);
        expect(home.filter((each) => !revealsCard(end, each))).toEqual([]);
      }
    }),
    SEEDED,
  );
});
