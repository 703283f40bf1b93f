import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  cardsHome,
  DECK,
  firstMoment,
  GAME_KINDS,
  legalMoves,
  moveByMove,
  mustPlay,
  numberedDeal,
  type Position,
  replay,
  RULES,
  viewOf,
  writeMoves,
} from '../../src/engine/index.ts';
import {
  type Aim,
  allHomeOf,
  MOST_LETTERS,
  MOST_SHORTCUTS,
  shortcutsOf,
} from '../../src/solver/shortcuts/index.ts';
import { objectivesOf } from '../../src/solver/shortcuts/objectives.ts';
import { shortestWay } from '../../src/solver/shortcuts/shortest-way.ts';
import { tableFor } from '../../src/solver/shortcuts/table.ts';
import { winningLine, wins } from '../support/games.ts';
import { randomGames, reordered, SEEDED } from '../support/random-games.ts';
import { achieves, faceOf, masked, positionsByDistance } from './plain-search.ts';

/** Random play jams a table early. Winning lines have the runs, the spaces and the tall foundations. */
const wonGames = GAME_KINDS.flatMap((kind) =>
  Object.keys(wins[kind])
    .slice(0, 10)
    .map(Number)
    .map((deal) => moveByMove(firstMoment(numberedDeal(kind, deal)), winningLine(kind, deal))),
).map((moments) => moments.map(({ position }) => position));

const positions = fc
  .tuple(
    fc.oneof(
      { arbitrary: fc.constantFrom(...wonGames), weight: 5 },
      randomGames.map((game) => game.positions),
    ),
    fc.nat(),
  )
  .map(([game, pick]) => game[pick % game.length]!);

const holds = (numRuns: number, property: (start: Position) => void) =>
  fc.assert(fc.property(fc.noBias(positions), property), { ...SEEDED, numRuns, endOnFailure: true });

test('a shortcut is legal moves, told truly, and only its last can turn a card', () => {
  holds(200, (start) => {
    const view = viewOf(start);
    for (const { moves, steps, reveals } of [...shortcutsOf(view), ...[allHomeOf(view) ?? []].flat()]) {
      let position = start;
      moves.forEach((move, at) => {
        expect(position.stock).toHaveLength(start.stock.length);
        const moved = mustPlay(position, move);
        expect(moved.step).toMatchObject(steps[at]!);
        position = moved.position;
      });
      expect(position.stock.length).toBe(start.stock.length - Number(reveals));
    }
  });
});

test('the list fits the menu, and no two shortcuts have the same result', () => {
  holds(200, (start) => {
    const shortcuts = shortcutsOf(viewOf(start));
    const results = shortcuts.map(({ moves }) => faceOf(replay(masked(start), moves)));
    expect(shortcuts.length).toBeLessThanOrEqual(MOST_SHORTCUTS);
    expect(new Set([faceOf(start), ...results]).size).toBe(shortcuts.length + 1);
    for (const { moves } of shortcuts) {
      expect(moves.length).toBeGreaterThan(1);
      expect(writeMoves(moves).length).toBeLessThanOrEqual(MOST_LETTERS);
    }
  });
});

test('shortcuts depend neither on the order of the stock nor on the tables seen before', () => {
  fc.assert(
    fc.property(positions, positions, (start, other) => {
      const first = shortcutsOf(viewOf(start));
      shortcutsOf(viewOf(other));
      expect(shortcutsOf(viewOf({ ...start, stock: reordered(start.stock) }))).toEqual(first);
    }),
    SEEDED,
  );
});

test('All home leaves no card that can go, unless it has turned one', () => {
  holds(200, (start) => {
    const { moves = [], reveals = false } = allHomeOf(viewOf(start)) ?? {};
    const end = replay(start, moves);
    const left = legalMoves(viewOf(end)).filter((move) => move.type === 'move' && move.to === 'foundation');
    expect(cardsHome(end)).toBe(cardsHome(start) + moves.length);
    expect(reveals ? [] : left).toEqual([]);
  });
});

test('a run moves its cards and nothing else', () => {
  holds(200, (start) => {
    for (const run of shortcutsOf(viewOf(start))) {
      if (run.kind !== 'run') continue;
      const tableau = start.tableau
        .with(run.from, start.tableau[run.from]!.slice(0, -run.cards.length))
        .with(run.to, [...start.tableau[run.to]!, ...run.cards]);
      expect(replay(start, run.moves)).toEqual({ ...start, tableau });
      expect(run.onto).toBe(start.tableau[run.to]!.at(-1));
    }
  });
});

const isObjective = ({ kind }: Aim) => kind !== 'run' && kind !== 'all-home';

test('an objective is achieved within four moves', () => {
  holds(200, (position) => {
    const start = masked(position);
    for (const objective of shortcutsOf(viewOf(start)).filter(isObjective)) {
      expect(objective.moves.length).toBeLessThanOrEqual(4);
      expect(achieves(objective, start, replay(start, objective.moves))).toBe(true);
    }
  });
});

test('the search finds every objective that a plain search does, in as few moves', () => {
  holds(40, (position) => {
    const start = masked(position);
    // The engine is too slow to look four moves ahead on an open table.
    const layers = positionsByDistance(start, 4, 250);
    const isRefilled = RULES[start.kind].tableau.refill && start.stock.length > 0;
    const aims: Aim[] = [
      ...DECK.map((card): Aim => ({ kind: 'card-home', card })),
      ...start.waste
        .slice(start.kind === 'czarina' ? -4 : -1)
        .map((card): Aim => ({ kind: 'play-waste', card })),
      ...start.tableau.flatMap((cards, pile): Aim[] =>
        cards.length > (isRefilled ? 0 : 1) ? [{ kind: 'empty-pile', pile }] : [],
      ),
    ];
    const plain = aims.map((aim) => {
      const moves = layers.findIndex((layer) => layer.some((end) => achieves(aim, start, end))) + 1;
      return { aim, moves };
    });
    const table = tableFor(viewOf(start));
    const found = objectivesOf(table).map((objective) => {
      const moves = shortestWay(table, objective, { positions: Infinity })?.length ?? 0;
      return { aim: objective.aim, moves };
    });
    const inSight = (objectives: typeof plain) =>
      new Set(
        objectives
          .filter(({ moves }) => moves > 0 && moves <= layers.length)
          .map((objective) => JSON.stringify(objective)),
      );
    expect(inSight(found)).toEqual(inSight(plain));
  });
});

test('a spent budget loses ways, but lengthens none', () => {
  holds(200, (start) => {
    const table = tableFor(viewOf(start));
    for (const objective of objectivesOf(table)) {
      const budget = { positions: 10 };
      const hurried = shortestWay(table, objective, budget);
      expect([undefined, shortestWay(table, objective, { positions: Infinity })?.length]).toContain(
        hurried?.length,
      );
      expect(budget.positions).toBeGreaterThanOrEqual(0);
    }
  });
});
