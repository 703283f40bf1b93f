import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  type History,
  historyOf,
  lastMoment,
  legalMoves,
  momentsOf,
  movesOf,
  pressed,
  redone,
  replay,
  rewound,
  undone,
  viewAt,
  viewOf,
  writeMoves,
} from '../../src/engine/index.ts';
import { readPresses, writePresses } from '../../src/store/records/presses.ts';
import { move, position } from '../support/games.ts';
import { randomGames, SEEDED } from '../support/random-games.ts';

/** Games with autoplay on, so that presses have automatic moves in them. */
const randomHistories = fc
  .tuple(randomGames, fc.array(fc.nat(), { maxLength: 120, size: 'max' }))
  .map(([{ start }, picks]) => {
    let history = historyOf(start, []);
    for (const pick of picks) {
      const legal = legalMoves(viewOf(lastMoment(history).position));
      if (legal.length > 0) history = pressed(history, [legal[pick % legal.length]!], true);
    }
    return { start, history };
  });

test('Undo restores exactly, and Redo puts back exactly', () => {
  fc.assert(
    fc.property(randomHistories, ({ history }) => {
      for (const next of legalMoves(viewOf(lastMoment(history).position))) {
        const after = pressed(history, [next], true);
        expect(lastMoment(undone(after)!)).toEqual(lastMoment(history));
        expect(lastMoment(redone(undone(after)!)!)).toEqual(lastMoment(after));
      }
    }),
    SEEDED,
  );
});

test('Undo goes all the way back to the deal, one press at a time', () => {
  fc.assert(
    fc.property(randomHistories, ({ history }) => {
      const back = [];
      for (let at: History | undefined = history; at; at = undone(at)) back.unshift(lastMoment(at));
      expect(back).toEqual([...momentsOf(history)]);
    }),
    { ...SEEDED, numRuns: 10 },
  );
});

test('a history comes back whole from its stored text', () => {
  fc.assert(
    fc.property(randomHistories, ({ start, history }) => {
      expect(lastMoment(historyOf(start, readPresses(writePresses(history.presses))))).toEqual(
        lastMoment(history),
      );
    }),
    SEEDED,
  );
});

test('a rewind lands after exactly that many moves, even inside a press', () => {
  fc.assert(
    fc.property(randomHistories, fc.nat(), ({ start, history }, pick) => {
      const moves = pick % (lastMoment(history).moves + 1);
      expect(lastMoment(rewound(history, moves))).toMatchObject({
        moves,
        position: replay(start, movesOf(history).slice(0, moves)),
      });
      expect(viewAt(history, moves)).toEqual(viewOf(replay(start, movesOf(history).slice(0, moves))));
    }),
    SEEDED,
  );
});

test('a card taken back stays down through other presses, until the player moves it', () => {
  let history = historyOf(position('zerline', '1: 2D; 2: 2H; f: AC KC; stock: 9C 9D'), []);
  for (const notation of ['fAC1', 'd']) history = pressed(history, [move(notation)], true);
  expect(writeMoves(movesOf(history))).toBe('fAC1 d');
  expect(writeMoves(movesOf(pressed(history, [move('12')], true)))).toBe('fAC1 d 12 2f');
});
