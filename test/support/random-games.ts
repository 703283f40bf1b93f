import fc from 'fast-check';
import {
  type Card,
  GAME_KINDS,
  LAST_DEAL,
  legalMoves,
  type Move,
  mustPlay,
  numberedDeal,
  viewOf,
} from '../../src/engine/index.ts';

export const SEEDED = { seed: 20261225, numRuns: 60 };

/** A deal played at random for up to 250 moves, with every position on the way. */
export const randomGames = fc
  .record({
    kind: fc.constantFrom(...GAME_KINDS),
    deal: fc.integer({ min: 1, max: LAST_DEAL }),
    picks: fc.array(fc.nat(), { maxLength: 250, size: 'max' }),
  })
  .map(({ kind, deal, picks }) => {
    const start = numberedDeal(kind, deal);
    const positions = [start];
    const moves: Move[] = [];
    for (const pick of picks) {
      const legal = legalMoves(viewOf(positions.at(-1)!));
      const move = legal[pick % legal.length];
      if (!move) break;
      moves.push(move);
      positions.push(mustPlay(positions.at(-1)!, move).position);
    }
    return { kind, deal, start, moves, positions, end: positions.at(-1)! };
  });

export const reordered = (cards: readonly Card[]) => cards.toReversed();
