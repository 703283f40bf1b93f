import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  afterMoves,
  cardMoved,
  firstMoment,
  GAME_KINDS,
  isWon,
  type Moment,
  type Move,
  moveByMove,
  numberedDeal,
  pileAt,
  type Position,
  readMoves,
  replay,
  revealsCard,
  viewOf,
  writeMove,
} from '../../src/engine/index.ts';
import { wayBack } from '../../src/solver/coach/can-win.ts';
import { fairWin } from '../../src/solver/players/fair-player.ts';
import { advise, type Hint } from '../../src/solver/coach/hint.ts';
import type { Plan } from '../../src/solver/coach/plans.ts';
import { playAutomatic } from '../../src/solver/autoplayed.ts';
import { move, position } from '../support/games.ts';
import { randomGames, reordered, SEEDED } from '../support/random-games.ts';
import { drawnOut, ONE_MOVE_ASTRAY } from './positions.ts';

const hint = (...args: Parameters<typeof advise>) => advise(...args).hint;

const textOf = ({ tableau, waste, reserve, stock }: Position) =>
  [...tableau, waste, reserve, stock.length].join('/');

/** Takes hints after the moments `played` until there is none, checking each. Returns the moves, the end, and how
 * often a hint led back to a position of `played`. No hint may lead to a position that a hint has led to. */
function followHints(played: Moment[], autoplay: boolean, most = 1000) {
  const moments = [...played];
  const before = new Set(moments.map(({ position }) => textOf(position)));
  const seen = new Set<string>();
  let known: Plan | undefined;
  let returns = 0;
  const moves: Move[] = [];
  while (moves.length < most) {
    const now = moments.at(-1)!;
    const { hint: given, plan } = advise(
      viewOf(now.position),
      moments.slice(0, -1).map(({ position }) => viewOf(position)),
      now.held,
      known,
    );
    known = plan;
    if (!given) break;
    expectTrue(given, now.position);
    const next = afterMoves(now, [given.move]);
    const { moves: automatic, end } = autoplay ? playAutomatic(next) : { moves: [], end: next };
    expect(seen.has(textOf(end.position))).toBe(false);
    seen.add(textOf(end.position));
    if (before.has(textOf(end.position))) returns++;
    moments.push(end);
    moves.push(given.move, ...automatic);
  }
  return { moves, returns, end: moments.at(-1)!.position };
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
    .find((deal) => fairWin(deal))!;

  test("following hints plays the fair player's own game", () => {
    expect(followHints([firstMoment(start)], true).moves).toEqual(fairWin(start));
  });

  test('and wins with autoplay off as well', () => {
    expect(isWon(followHints([firstMoment(start)], false).end)).toBe(true);
  });

  test('the fair player plays alike until it turns a card that differs', () => {
    const line = fairWin(start)!;
    const other = { ...start, stock: [...start.stock.slice(0, 20), ...reordered(start.stock.slice(20))] };
    const alike = moveByMove(firstMoment(start), line).findIndex(
      ({ position }) => position.stock.length < start.stock.length - 20,
    );
    const { moves } = followHints([firstMoment(other)], true, alike);
    expect(moves.slice(0, alike)).toEqual(line.slice(0, alike));
  });
});

test('after any play, hints never repeat a position and last as long as the stock', () => {
  fc.assert(
    fc.property(randomGames, fc.boolean(), ({ start, moves }, autoplay) => {
      const followed = followHints(moveByMove(firstMoment(start), moves.slice(0, 40)), autoplay, 450);
      expect(followed.moves.length).toBeLessThan(450);
      expect(followed.end.stock).toEqual([]);
      expect(followed.returns).toBe(0);
    }),
    { ...SEEDED, numRuns: 4 },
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
  const { moves, end } = followHints([firstMoment(replay(start, line))], true);
  expect(moves.length).toBeGreaterThan(0);
  expect(isWon(end)).toBe(false);
  expect(hint(viewOf(end), [])).toBeUndefined();
});

test('a card just taken back is not hinted straight home again', () => {
  const before = position('zerline', 'f: AC KC; 1: 9H 2S; stock: 5D 5H');
  const taken = afterMoves(firstMoment(before), [move('fAC1')]);
  for (const held of [taken.held, []]) {
    expect(writeMove(hint(viewOf(taken.position), [viewOf(before)], held)!.move)).not.toBe('1f');
  }
});

test.each([true, false])('the only win goes back through an earlier position (autoplay %s)', (autoplay) => {
  const played = moveByMove(firstMoment(numberedDeal('czarina', 311)), readMoves(ONE_MOVE_ASTRAY));
  const { end, returns } = followHints(played, autoplay);
  expect(isWon(end)).toBe(true);
  expect(returns).toBeGreaterThan(0);
});

test('a won game has no hint', () => {
  const won = replay(position('czarina', 'f: KC KD KH QS; 3: KS'), readMoves('3f'));
  expect(hint(viewOf(won), [])).toBeUndefined();
});

test.each([
  ['czarina', 2],
  ['czarina', 15],
  ['zerline', 3],
] as const)('the way back from drawing %s %i out leads to where the hints win', (kind, deal) => {
  const { start, line } = drawnOut(kind, deal);
  const { answer } = wayBack(start, line);
  if (answer.verdict !== 'win') throw new Error('No way back was found.');
  expect(answer.needsStock).toBeUndefined();
  const played = moveByMove(firstMoment(start), [...line.slice(0, answer.at), answer.next]);
  expect(isWon(followHints(played, true).end)).toBe(true);
});
