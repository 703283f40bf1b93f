import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  afterMoves,
  cardsHome,
  DRAW,
  firstMoment,
  numberedDeal,
  type Position,
  readMoves,
  replay,
} from '../../src/engine/index.ts';
import { glanceForWayOn, searchForWayOn } from '../../src/solver/search/dead-end.ts';
import { position } from '../support/games.ts';
import { randomGames, SEEDED } from '../support/random-games.ts';
import { canReach, DEAD_ZERLINE } from './positions.ts';

const isDeadEnd = (table: Position, mostHome: number) => glanceForWayOn(table, mostHome) === 'dead-end';

const SHUFFLING = 'f: AC; 1: 7C 6H; 2: 7S; 3: JC; 4: JD; 5: JH; w: 2C 3D';

test('a card that can only go back and forth is a dead end', () => {
  expect(isDeadEnd(position('czarina', SHUFFLING), 1)).toBe(true);
});

test('not while there is a stock, nor in a won game', () => {
  expect(isDeadEnd(position('czarina', `${SHUFFLING}; stock: 9D`), 1)).toBe(false);
  expect(isDeadEnd(position('czarina', 'f: KC KD KH KS'), 52)).toBe(false);
});

test('a way to a shorter waste keeps the game alive', () => {
  expect(isDeadEnd(position('czarina', SHUFFLING.replace('3D', '5D')), 1)).toBe(false);
});

test('putting a taken-back card home again is no progress', () => {
  const takenBack = position(
    'zerline',
    `
    f: 2C; 1: 4H 3C; 2: AD; 3: AD; 4: AH; 5: AH; 6: AS; 7: AS; 8: AC; r: 9C 9C 9D 9D; w: 7H`,
  );
  expect(isDeadEnd(takenBack, 4)).toBe(true);
  expect(isDeadEnd(takenBack, 3)).toBe(false);
});

test.each(Object.entries(DEAD_ZERLINE))('the long search proves Zerline %s dead', (deal, moves) => {
  const { position: table, mostHome } = afterMoves(
    firstMoment(numberedDeal('zerline', Number(deal))),
    readMoves(moves),
  );
  expect(glanceForWayOn(table, mostHome)).toBe('no-way-found');
  expect(searchForWayOn(table, mostHome)).toBe('dead-end');
});

test('the long search tells a way on', () => {
  expect(searchForWayOn(position('czarina', SHUFFLING.replace('3D', '5D')), 1)).toBe('way-on');
});

test('it agrees with trying every move through the engine', () => {
  const seen = { dead: 0, alive: 0 };
  fc.assert(
    fc.property(randomGames, ({ end, positions }) => {
      const table = replay(
        end,
        end.stock.map(() => DRAW),
      );
      const mostHome = Math.max(...positions.map(cardsHome));
      const isProgress = (next: Position) =>
        next.waste.length < table.waste.length || cardsHome(next) > mostHome;
      const alive = canReach(table, isProgress, 450);
      if (alive === undefined) return;
      seen[alive ? 'alive' : 'dead']++;
      expect(isDeadEnd(table, mostHome)).toBe(!alive);
    }),
    { ...SEEDED, numRuns: 120 },
  );
  expect(Math.min(seen.dead, seen.alive)).toBeGreaterThanOrEqual(20);
});
