import { expect, test } from 'vitest';
import { type Card, type Position, readMoves, replay, viewOf, writeMove } from '../../src/engine/index.ts';
import { goalFrom, isReached, puzzleHint, spotAfter } from '../../src/solver/puzzles/index.ts';
import { position } from '../support/games.ts';

/** The moves made by following hints until there are none. */
function followHints(start: Position, card: Card, moves: number) {
  const goal = goalFrom(start, { aim: 'home', goal: card, mark: { pile: 0, depth: 0 } });
  const made = [];
  for (let now = start; ;) {
    const move = puzzleHint(viewOf(now), goal, moves - made.length);
    if (!move) return { line: made.join(' '), solved: isReached(now, goal) };
    made.push(writeMove(move));
    now = replay(now, [move]);
  }
}

const NO_HINT = { line: '', solved: false };

test('a pile is emptied to make room, and with a move too few there is no hint', () => {
  const start = position('czarina', 'f: AC; w: 2C 9D; 1: 5S; 2: 6H; 3: KD; 4: KS; 5: KH');
  expect(followHints(start, '2C', 3)).toEqual({ line: '12 w1 wf', solved: true });
  expect(followHints(start, '2C', 2)).toEqual(NO_HINT);
});

test('a card that autoplay would send home is left where it is, and costs no move', () => {
  const start = position('czarina', 'f: AC AD AH AS; 1: 2C 5S; 2: 6H; 3: 2D; 4: 2H');
  expect(followHints(start, '2C', 2)).toEqual({ line: '12 1f', solved: true });
});

test('cards are taken back to build on, though they could safely go straight home again', () => {
  const start = position('zerline', 'f: 9H; w: KC 7D; 1: TS; stock: 8S');
  expect(followHints(start, 'KC', 4)).toEqual({ line: 'f9H1 f8H1 w1 wf', solved: true });
  expect(followHints(start, 'KC', 3)).toEqual(NO_HINT);
});

test('only a Queen goes to an empty pile, and nothing is drawn', () => {
  expect(followHints(position('zerline', 'w: KC JD QS'), 'KC', 3).line).toBe('w1 w1 wf');
  expect(followHints(position('zerline', 'w: KC JD; stock: QS KC'), 'KC', 9)).toEqual(NO_HINT);
});

test('either twin of a wanted card will do', () => {
  const start = position('zerline', '1: KC 9D 5S 3H; 2: KC 7D; 3: AC');
  expect(followHints(start, 'AC', 3)).toEqual({ line: '2r 2f 3f', solved: true });
});

test('taking a twin back and sending it home again solves nothing', () => {
  const start = position('zerline', 'f: AC; 1: 2D; 2: KC; w: AC 9S');
  expect(followHints(start, 'AC', 4)).toEqual(NO_HINT);
  expect(
    isReached(
      replay(start, readMoves('fAC1 1f')),
      goalFrom(start, { aim: 'home', goal: 'AC', mark: { pile: 0, depth: 0 } }),
    ),
  ).toBe(false);
});

test('the mark follows its card, and not a twin, until it is home', () => {
  const start = position('zerline', 'f: AC KC; 1: 9S AC 5D; 2: 2H; 3: 2S');
  const after = (moves: string) => spotAfter(start, { pile: 0, depth: 1 }, readMoves(moves));
  expect(after('1r fAC2')).toEqual({ pile: 0, depth: 1 });
  expect(after('1r 1r')).toEqual({ pile: 'reserve', depth: 1 });
  expect(after('1r 1r r3 1r')).toEqual({ pile: 2, depth: 1 });
  expect(after('1r 1f')).toBeUndefined();
  expect(after('1r 1f fAC2')).toEqual({ pile: 1, depth: 1 });
});

test('a pile is cleared by its last card going to a space, and no other pile will do for it', () => {
  const clearing = (pile: number, table: string, moves: number) => {
    const move = puzzleHint(viewOf(position('czarina', table)), { aim: 'clear', pile }, moves);
    return move && writeMove(move);
  };
  const table = 'f: AC; 1: 9D; 2: 5S; 3: 6H; 4: KS; 5: KH';
  expect([clearing(0, table, 1), clearing(0, table, 2)]).toEqual([undefined, '23']);
  expect(clearing(0, 'f: AC; 1: 9D; 3: 6H; 4: KS; 5: KH', 1)).toBe('12');
});
