import { describe, expect, test } from 'vitest';
import {
  foundationTop,
  GAME_KINDS,
  isWon,
  legalMoves,
  mustPlay,
  numberedDeal,
  type Position,
  readMoves,
  replay,
  viewOf,
  writeMove,
} from '../../src/engine/index.ts';
import { move, referenceGames, wins } from '../support/games.ts';

const written = (position: Position) => ({
  tableau: position.tableau.map((pile) => pile.join(' ')),
  foundations: position.foundations.flatMap((each) => foundationTop(position, each) ?? []).sort(),
  waste: position.waste.join(' '),
  reserve: position.reserve.join(' '),
  stock: position.stock.join(' '),
});

describe.each(GAME_KINDS)('%s', (kind) => {
  test.each(referenceGames(kind))('deal $deal has exactly the reference cards and moves', (game) => {
    let position = numberedDeal(kind, game.deal);
    expect(written(position)).toEqual({ reserve: '', ...game.start });
    for (const [played, legal] of game.steps) {
      expect(legalMoves(viewOf(position)).map(writeMove).sort()).toEqual(legal.split(' ').sort());
      position = mustPlay(position, move(played)).position;
    }
    expect(written(position)).toEqual({ reserve: '', ...game.end, foundations: game.end.foundations.sort() });
    expect(isWon(position)).toBe(game.won);
  });

  test('every known winning line wins', () => {
    const lines = Object.entries(wins[kind]);
    expect(lines.length).toBeGreaterThan(80);
    for (const [deal, line] of lines) {
      expect(isWon(replay(numberedDeal(kind, Number(deal)), readMoves(line))), `deal ${deal}`).toBe(true);
    }
  });
});
