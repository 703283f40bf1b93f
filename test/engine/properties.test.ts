import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  type Card,
  legalMoves,
  play,
  type Position,
  rankAfter,
  readMove,
  revealsCard,
  RULES,
  viewOf,
  writeMove,
} from '../../src/engine/index.ts';
import { randomGames, reordered, SEEDED } from '../support/random-games.ts';

function allCards({ base, foundations, tableau, waste, reserve, stock }: Position) {
  const home = foundations.flatMap(({ suit, size }) =>
    Array.from({ length: size }, (_, at): Card => `${rankAfter(base, at)}${suit}`),
  );
  return [...home, ...tableau.flat(), ...waste, ...reserve, ...stock].sort();
}

test('cards are conserved', () => {
  fc.assert(
    fc.property(randomGames, ({ kind, positions }) => {
      const all = RULES[kind].cards.toSorted().join();
      expect(new Set(positions.map((position) => allCards(position).join()))).toEqual(new Set([all]));
    }),
    SEEDED,
  );
});

test('a move never changes the position it is made from, and reveals a card only when it says so', () => {
  fc.assert(
    fc.property(randomGames, ({ end }) => {
      const before = structuredClone(end);
      for (const move of legalMoves(viewOf(end))) {
        const played = play(end, move);
        expect(played.ok && played.position.stock.length).toBe(
          end.stock.length - Number(revealsCard(viewOf(end), move)),
        );
        expect(readMove(writeMove(move))).toEqual(move);
      }
      expect(end).toEqual(before);
    }),
    SEEDED,
  );
});

test('the view does not depend on the order of the stock', () => {
  fc.assert(
    fc.property(randomGames, ({ end }) => {
      expect(viewOf({ ...end, stock: reordered(end.stock) })).toStrictEqual(viewOf(end));
    }),
    SEEDED,
  );
});

test('any text is a move that is legal, a move that is refused, or no move', () => {
  const typed = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.stringMatching(/^[0-9dwrfF]([0-9ATJQK]{1,2}[CDHSc])?[0-9wrf]?$/),
  );
  fc.assert(
    fc.property(randomGames, fc.array(typed, { minLength: 50 }), ({ end }, texts) => {
      const legal = legalMoves(viewOf(end)).map(writeMove);
      for (const move of texts.flatMap((text) => readMove(text) ?? [])) {
        expect(play(end, move).ok).toBe(legal.includes(writeMove(move)));
      }
    }),
    SEEDED,
  );
});
