import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  type Card,
  finishingMoves,
  isWon,
  legalMoves,
  mustPlay,
  type Position,
  rankAfter,
  replay,
  SUITS,
  viewOf,
  writeMoves,
} from '../../src/engine/index.ts';
import { position } from '../support/games.ts';
import { SEEDED } from '../support/random-games.ts';

const allButClubs = 'QD QD QH QH QS QS';

test('picks the right one of two equal cards', () => {
  // Pile 1's Jack fits first, but then the second foundation never gets the 10 under pile 2's Jack.
  const table = position('zerline', `f: TC 9C ${allButClubs}; 1: QC QC JC; 2: TC JC`);
  expect(writeMoves(finishingMoves(table)!)).toMatch(/^2f/);
  expect(isWon(replay(table, finishingMoves(table)!))).toBe(true);
});

test('is not offered while a card is in the way, or the stock lasts', () => {
  expect(finishingMoves(position('zerline', `f: QC TC ${allButClubs}; 1: JC QC`))).toBeUndefined();
  expect(finishingMoves(position('zerline', `f: QC JC ${allButClubs}; stock: QC`))).toBeUndefined();
});

/** A Zerline ending with `height` cards on every foundation, and the rest in piles with the highest lowest. */
function tidyEnding(height: number, pileFor: (index: number) => number) {
  const empty = position('zerline', '');
  const tableau = empty.tableau.map((): Card[] => []);
  let index = 0;
  for (let above = 12; above >= height; above--) {
    for (const suit of [...SUITS, ...SUITS])
      tableau[pileFor(index++)]!.push(`${rankAfter('K', above)}${suit}`);
  }
  return { ...empty, tableau, foundations: empty.foundations.map(({ suit }) => ({ suit, size: height })) };
}

function anyOrderWins(table: Position, seen = new Set<string>()): boolean {
  const key = table.tableau.map((pile) => pile.length).join();
  if (seen.has(key)) return false;
  seen.add(key);
  return (
    isWon(table) ||
    legalMoves(viewOf(table)).some(
      (move) =>
        move.type === 'move' &&
        move.to === 'foundation' &&
        anyOrderWins(mustPlay(table, move).position, seen),
    )
  );
}

test('is found exactly when some order of foundation moves wins', () => {
  const piles = fc.array(fc.nat(3), { minLength: 32, maxLength: 32 });
  const swaps = fc.array(fc.tuple(fc.nat(3), fc.nat(7), fc.nat(7)), { minLength: 1, maxLength: 6 });
  const answers = new Set<boolean>();
  fc.assert(
    fc.property(piles, swaps, (pileOf, swapped) => {
      const table = tidyEnding(9, (index) => pileOf[index]!);
      for (const [at, from, to] of swapped)
        table.tableau[at]!.splice(to, 0, ...table.tableau[at]!.splice(from, 1));
      const moves = finishingMoves(table);
      expect(moves !== undefined && isWon(replay(table, moves))).toBe(anyOrderWins(table));
      answers.add(moves !== undefined);
    }),
    { ...SEEDED, numRuns: 100 },
  );
  expect(answers.size).toBe(2);
});

test('a whole tidy table with one card out of place is refused without trying every order', () => {
  const table = tidyEnding(0, (index) => (index + (index >> 3)) % 8);
  expect(finishingMoves(table)).toHaveLength(104);
  // Both Queens of clubs go on top of a Jack of clubs that lies deep in a pile, so the jam shows only at the end.
  const tableau = table.tableau.map((pile): Card[] => pile.filter((card) => card !== 'QC'));
  const pile = tableau.find((each) => each.includes('JC'))!;
  pile.splice(pile.indexOf('JC') + 1, 0, 'QC', 'QC');
  expect(finishingMoves({ ...table, tableau })).toBeUndefined();
});
