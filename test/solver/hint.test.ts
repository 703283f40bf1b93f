import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  cardMoved,
  GAME_KINDS,
  isWon,
  type Move,
  numberedDeal,
  pileAt,
  type Position,
  readMoves,
  replay,
  revealsCard,
  viewOf,
  writeMove,
} from '../../src/engine/index.ts';
import { fairWin } from '../../src/solver/players/fair-player.ts';
import { type Hint, hint } from '../../src/solver/coach/hint.ts';
import { after, type Moment, momentsOf, playAutomatic } from '../../src/solver/line.ts';
import { move, position } from '../support/games.ts';
import { randomGames, reordered, SEEDED } from '../support/random-games.ts';
import { drawnOut } from './positions.ts';

const textOf = ({ tableau, waste, reserve, stock }: Position) =>
  [...tableau, waste, reserve, stock.length].join('/');

/** Takes hints after the moments `played` until there is none, checking each. Returns the moves and the end. */
function followHints(played: Moment[], autoplay: boolean, most = 1000) {
  const moments = [...played];
  const seen = new Set(moments.map(({ position }) => textOf(position)));
  const moves: Move[] = [];
  while (moves.length < most) {
    const now = moments.at(-1)!;
    const given = hint(
      viewOf(now.position),
      moments.slice(0, -1).map(({ position }) => viewOf(position)),
      now.held,
    );
    if (!given) break;
    expectTrue(given, now.position);
    const next = after(now, given.move);
    const { moves: automatic, end } = autoplay ? playAutomatic(next) : { moves: [], end: next };
    expect(seen.has(textOf(end.position))).toBe(false);
    seen.add(textOf(end.position));
    moments.push(...momentsOf(next, automatic));
    moves.push(given.move, ...automatic);
  }
  return { moves, end: moments.at(-1)!.position };
}

/** Checks what can be told of a reason from the table alone. */
function expectTrue({ move, reason }: Hint, table: Position) {
  expect(reason.kind === 'draw').toBe(move.type === 'draw');
  if (move.type === 'draw') return;
  const pile = move.type === 'move' ? pileAt(table, move.from) : [];
  expect(reason.kind === 'goes-home').toBe(move.to === 'foundation');
  if (reason.kind === 'turns-new-card') expect(revealsCard(viewOf(table), move)).toBe(true);
  if (reason.kind === 'opens-space') expect(pile).toEqual([cardMoved(table, move)]);
  if (reason.kind === 'frees-card' || reason.kind === 'uncovers') expect(reason.card).toBe(pile.at(-2));
  if (reason.kind === 'digs-for-card') expect(pile.slice(0, -2)).toContain(reason.card);
  if (reason.kind === 'makes-landing') {
    expect([pile.at(-2), cardMoved(table, move)]).toContain(reason.onto);
    if (reason.from !== 'foundation') expect(pileAt(table, reason.from)).toContain(reason.card);
  }
}

describe.each(GAME_KINDS)('%s', (kind) => {
  const start = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    .map((deal) => numberedDeal(kind, deal))
    .find(fairWin)!;

  test("following hints plays the fair player's own game", () => {
    expect(followHints([{ position: start, held: [] }], true).moves).toEqual(fairWin(start));
  });

  test('and wins with autoplay off as well', () => {
    expect(isWon(followHints([{ position: start, held: [] }], false).end)).toBe(true);
  });

  test('the fair player plays alike until it turns a card that differs', () => {
    const line = fairWin(start)!;
    const other = { ...start, stock: [...start.stock.slice(0, 20), ...reordered(start.stock.slice(20))] };
    const alike = momentsOf({ position: start, held: [] }, line).findIndex(
      ({ position }) => position.stock.length < start.stock.length - 20,
    );
    const { moves } = followHints([{ position: other, held: [] }], true, alike);
    expect(moves.slice(0, alike)).toEqual(line.slice(0, alike));
  });
});

test('after any play, hints never repeat a position and last as long as the stock', () => {
  fc.assert(
    fc.property(randomGames, fc.boolean(), ({ start, moves }, autoplay) => {
      const followed = followHints(
        momentsOf({ position: start, held: [] }, moves.slice(0, 40)),
        autoplay,
        450,
      );
      expect(followed.moves.length).toBeLessThan(450);
      expect(followed.end.stock).toEqual([]);
    }),
    { ...SEEDED, numRuns: 8 },
  );
});

test('a hint does not depend on the order of the stock', () => {
  fc.assert(
    fc.property(randomGames, ({ positions }) => {
      const table = positions[positions.length >> 2]!;
      expect(hint(viewOf({ ...table, stock: reordered(table.stock) }), [])).toEqual(hint(viewOf(table), []));
    }),
    { ...SEEDED, numRuns: 20 },
  );
});

test('a lost ending is played as far as it goes, and then there is no way forward', () => {
  const { start, line } = drawnOut('czarina', 1);
  const { moves, end } = followHints([{ position: replay(start, line), held: [] }], true);
  expect(moves.length).toBeGreaterThan(0);
  expect(isWon(end)).toBe(false);
  expect(hint(viewOf(end), [])).toBeUndefined();
});

test('a card just taken back is not hinted straight home again', () => {
  const before = position('zerline', 'f: AC KC; 1: 9H 2S; stock: 5D 5H');
  const taken = after({ position: before, held: [] }, move('fAC1'));
  for (const held of [taken.held, []]) {
    expect(writeMove(hint(viewOf(taken.position), [viewOf(before)], held)!.move)).not.toBe('1f');
  }
});

test('a won game has no hint', () => {
  const won = replay(position('czarina', 'f: KC KD KH QS; 3: KS'), readMoves('3f'));
  expect(hint(viewOf(won), [])).toBeUndefined();
});
