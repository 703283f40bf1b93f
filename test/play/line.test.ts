import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalMoves, replay, viewOf, writeMoves } from '../../src/engine/index.ts';
import {
  lastMoment,
  type Line,
  lineOf,
  momentsOf,
  movesOf,
  pressed,
  redone,
  rewound,
  undone,
} from '../../src/play/line.ts';
import { readPresses, writePresses } from '../../src/store/records/presses.ts';
import { move, position } from '../support/games.ts';
import { randomGames, SEEDED } from '../support/random-games.ts';

/** Lines with autoplay on, so that presses have automatic moves in them. */
const randomLines = fc
  .tuple(randomGames, fc.array(fc.nat(), { maxLength: 120, size: 'max' }))
  .map(([{ start }, picks]) => {
    let line = lineOf(start, []);
    for (const pick of picks) {
      const legal = legalMoves(viewOf(lastMoment(line).position));
      if (legal.length > 0) line = pressed(line, [legal[pick % legal.length]!], true);
    }
    return { start, line };
  });

test('Undo restores exactly, and Redo puts back exactly', () => {
  fc.assert(
    fc.property(randomLines, ({ line }) => {
      for (const next of legalMoves(viewOf(lastMoment(line).position))) {
        const after = pressed(line, [next], true);
        expect(lastMoment(undone(after)!)).toEqual(lastMoment(line));
        expect(lastMoment(redone(undone(after)!)!)).toEqual(lastMoment(after));
      }
    }),
    SEEDED,
  );
});

test('Undo goes all the way back to the deal, one press at a time', () => {
  fc.assert(
    fc.property(randomLines, ({ line }) => {
      const back = [];
      for (let at: Line | undefined = line; at; at = undone(at)) back.unshift(lastMoment(at));
      expect(back).toEqual([...momentsOf(line)]);
    }),
    { ...SEEDED, numRuns: 10 },
  );
});

test('a line comes back whole from its stored text', () => {
  fc.assert(
    fc.property(randomLines, ({ start, line }) => {
      expect(lastMoment(lineOf(start, readPresses(writePresses(line.presses))))).toEqual(lastMoment(line));
    }),
    SEEDED,
  );
});

test('a rewind lands after exactly that many moves, even inside a press', () => {
  fc.assert(
    fc.property(randomLines, fc.nat(), ({ start, line }, pick) => {
      const moves = pick % (lastMoment(line).moves + 1);
      expect(lastMoment(rewound(line, moves))).toMatchObject({
        moves,
        position: replay(start, movesOf(line).slice(0, moves)),
      });
    }),
    SEEDED,
  );
});

test('a card taken back stays down through other presses, until the player moves it', () => {
  let line = lineOf(position('zerline', '1: 2D; 2: 2H; f: AC KC; stock: 9C 9D'), []);
  for (const notation of ['fAC1', 'd']) line = pressed(line, [move(notation)], true);
  expect(writeMoves(movesOf(line))).toBe('fAC1 d');
  expect(writeMoves(movesOf(pressed(line, [move('12')], true)))).toBe('fAC1 d 12 2f');
});
