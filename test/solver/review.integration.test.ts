import { describe, expect, test } from 'vitest';
import {
  automaticIn,
  DRAW,
  historyOf,
  movesOf,
  firstMoment,
  GAME_KINDS,
  legalMoves,
  type Move,
  moveByMove,
  numberedDeal,
  readMoves,
  replay,
  viewOf,
  writeMove,
} from '../../src/engine/index.ts';
import { review } from '../../src/solver/coach/review.ts';
import { summarise } from '../../src/solver/coach/summary.ts';
import { solve } from '../../src/solver/index.ts';
import { chanceOf } from '../../src/solver/players/chance.ts';
import { fairGame } from '../../src/solver/players/fair-player.ts';
import { readPresses } from '../../src/store/records/presses.ts';
import { winningLine } from '../support/games.ts';
import { reordered } from '../support/random-games.ts';
import { BY_HABIT, EAGER_LOSS, NEARLY_WON } from './cases.ts';
import { drawnOut, LOST_AT_THE_LAST, sprungTrap } from './positions.ts';

describe.each(GAME_KINDS)('%s', (kind) => {
  const start = numberedDeal(kind, 2);
  const draws = Array<Move>(start.stock.length >> 1).fill(DRAW);

  test('the graph runs from the deal to the win, with a step for every card', () => {
    const { points, luckiest, won } = summarise(start, winningLine(kind, 2));
    expect([won, points[0]!.by, points.at(-1)!.chance]).toEqual([true, 'deal', 1]);
    expect(points.filter(({ by }) => by === 'cards')).toHaveLength(start.stock.length);
    const rises = points.map(({ chance, by }, at) => (by === 'cards' ? chance - points[at - 1]!.chance : 0));
    const most = Math.max(...rises);
    expect(luckiest && luckiest.to - luckiest.from).toBe(most >= 0.05 ? most : null);
  });

  test('nothing but hindsight depends on cards that were never turned', () => {
    const stock = [...start.stock.slice(0, draws.length), ...reordered(start.stock.slice(draws.length))];
    const [one, other] = [review(start, draws), review({ ...start, stock }, draws)];
    expect(one.verdict).toBe('unfinished');
    expect({ ...other, hindsight: null }).toEqual({ ...one, hindsight: null });
  });

  test('drawing past every move is blamed on the player, with up to three legal better moves', () => {
    const { line } = drawnOut(kind, 2);
    const { verdict, accuracy, mistakes, habit, steepestDip } = review(start, line);
    expect(steepestDip).not.toBeNull();
    expect([verdict, habit!.kind]).toEqual(['play', 'drew-past']);
    expect(accuracy).toBeLessThan(50);
    expect(habit!.count).toBeGreaterThan(3);
    expect(mistakes.length).toBeLessThanOrEqual(3);
    expect(mistakes).toEqual(mistakes.toSorted((a, b) => b.cost - a.cost));
    for (const { at, played, better } of [habit!.example, ...mistakes]) {
      expect([played, better.startsWith('d')]).toEqual(['d', false]);
      expect(() => replay(start, [...line.slice(0, at), ...readMoves(better)])).not.toThrow();
    }
    // In Zerline no one draw of these is proven within the budget.
    if (kind === 'czarina') expect(mistakes).not.toEqual([]);
  });
});

test.each([
  ['czarina', 5, false],
  ['czarina', 15, true],
  ['zerline', 2, true],
] as const)("in the fair player's own game of %s %d, only the cards move the chance", (kind, deal, wins) => {
  const start = numberedDeal(kind, deal);
  const { won, verdict, accuracy, habit, mistakes, steepestDip, points } = review(
    start,
    fairGame(start).moves,
  );
  expect([verdict, accuracy, habit]).toEqual([wins ? 'won' : 'cards', 100, null]);
  expect({ won, mistakes, steepestDip }).toEqual({ won: wins, mistakes: [], steepestDip: null });
  expect(points.filter(({ by, chance }, at) => by === 'player' && chance !== points[at - 1]!.chance)).toEqual(
    [],
  );
});

test('with the stock gone, a move that throws away a win is a proven mistake', () => {
  const start = numberedDeal('czarina', 3);
  const ending = moveByMove(firstMoment(start), fairGame(start).moves).find(
    ({ position }) => position.stock.length === 0,
  )!.position;
  const loses = legalMoves(viewOf(ending)).find(
    (each) => solve(replay(ending, [each]), { positions: 5000 }, { hurry: true }).verdict === 'loss',
  )!;
  const { mistakes, hindsight } = review(ending, [loses]);
  expect(mistakes).toMatchObject([{ at: 0, played: writeMove(loses), cost: 1, evidence: 'search' }]);
  expect(hindsight).toBeNull();
  const better = readMoves(mistakes[0]!.better);
  expect(solve(replay(ending, better), { positions: 100_000 }).verdict).toBe('win');
});

test('what only the stock shows is hindsight, and is proven', () => {
  const { start, before, played, line } = sprungTrap(1);
  expect(review(start, line).hindsight).toMatchObject({ kind: 'lost-here', at: before.length, played });
});

test('a game that cannot be won any more is not unfinished, though it has a stock left', () => {
  const { start, before, played } = sprungTrap(1);
  const line = [...before, ...readMoves(played)];
  expect(replay(start, line).stock.length).toBeGreaterThan(1);
  expect(review(start, line).verdict).not.toBe('unfinished');
});

test('the last card is no luck, since it is the one that is missing', () => {
  const { start, before, played, line } = sprungTrap(0);
  expect(replay(start, before).stock).toHaveLength(1);
  const { points, mistakes } = review(start, line);
  expect(points.slice(-3).map(({ chance, by }) => `${chance} ${by}`)).toEqual([
    '1 cards',
    '0 player',
    '0 cards',
  ]);
  expect(mistakes[0]).toMatchObject({ at: before.length, played, cost: 1 });
});

test('a game left early could still be won', () => {
  const start = numberedDeal('czarina', 2);
  const line = winningLine('czarina', 2);
  expect(review(start, line.slice(0, -1)).hindsight).toEqual({
    kind: 'still-winnable',
    next: writeMove(line.at(-1)!),
  });
});

// Stored grades, starters and reviews hold only while these do. Change them together with the editions.
test('the chance is the same on every machine', () => {
  const chances = GAME_KINDS.map((kind) => chanceOf(viewOf(numberedDeal(kind, 1))));
  expect(chances).toMatchInlineSnapshot(`
    [
      0.36607936784157935,
      0.9405912174050373,
    ]
  `);
});

test('an estimate is never a certainty, however well the game stands', () => {
  const start = numberedDeal('zerline', 8);
  const allButWon = moveByMove(firstMoment(start), fairGame(start).moves).find(
    ({ position }) => position.stock.length === 10,
  )!;
  expect(chanceOf(viewOf(allButWon.position))).toBe(0.999);
});

test('a move that is named as a mistake is not also excused as hindsight', () => {
  const { start, line } = sprungTrap(0);
  expect(review(start, line).hindsight).toBeNull();
});

test('the cards get no credit for moves that were left unmade and can still be made', () => {
  const gains = [1, 2, 3, 4].flatMap((deal) => {
    const { points } = summarise(numberedDeal('zerline', deal), Array<Move>(20).fill(DRAW));
    return points.flatMap(({ by, chance }, at) => (by === 'cards' ? chance - points[at - 1]!.chance : []));
  });
  expect(Math.abs(gains.reduce((sum, gain) => sum + gain) / gains.length)).toBeLessThan(0.02);
});

test('the steepest fall in the estimate is not named when games played to the end find it harmless', () => {
  const { mistakes, steepestDip } = review(numberedDeal('zerline', 2), drawnOut('zerline', 2).line);
  expect(steepestDip!.at).toBe(36);
  expect(mistakes.map(({ at }) => at + 1)).not.toContain(36);
});

test('the move that lost an ending is proven, though the wins before it take long to find', () => {
  const line = readMoves(LOST_AT_THE_LAST.moves);
  const [costliest] = review(numberedDeal('zerline', LOST_AT_THE_LAST.deal), line).mistakes;
  expect(costliest).toMatchObject({ at: line.length - 1, evidence: 'search' });
});

test('drawing the whole stock and then following hints is not blamed on the cards', () => {
  const { start, line } = drawnOut('czarina', 100_001);
  const played = [...line, ...fairGame(replay(start, line)).moves];
  const { verdict, points, luckiest, unluckiest } = review(start, played);
  expect([verdict, points.at(-1)!.chance]).toEqual(['play', 0]);
  for (const { at, card } of [luckiest!, unluckiest!]) expect(card).toBe(start.stock[at - 1]);
});

test('nor is drawing the whole stock and giving up', () => {
  const { start, line } = drawnOut('zerline', 100_002);
  expect(summarise(start, line).verdict).toBe('play');
});

test('a card that eager autoplay sent home is no mistake of the player’s', () => {
  const history = historyOf(
    numberedDeal('czarina', 100_001),
    readPresses(EAGER_LOSS.trim().replace(/\s+/g, ' ')),
  );
  expect(review(history.start, movesOf(history), automaticIn(history))).toMatchObject({
    verdict: 'autoplay',
    accuracy: 100,
    mistakes: [],
    habit: null,
    hindsight: { kind: 'lost-by-autoplay', at: 90, fault: { card: '2C' } },
  });
});

test('the graph of a game that can be won does not end at 0, even where no search had found the win', () => {
  const start = numberedDeal('zerline', 100_005);
  const line = readMoves(BY_HABIT[100005]);
  expect(summarise(start, line).points.at(-1)!.chance).toBeGreaterThan(0);
  const { verdict, points } = summarise(start, [...line, ...readMoves(NEARLY_WON)]);
  expect([verdict, points.at(-1)!.chance]).toEqual(['play', 1]);
});

test('a game given up when it was as good as lost is unfinished, but says what made it so', () => {
  const after = (draws: number) => summarise(numberedDeal('czarina', 100_001), Array<Move>(draws).fill(DRAW));
  expect(after(2)).toMatchObject({ verdict: 'unfinished', leaning: null });
  expect(after(20)).toMatchObject({ verdict: 'unfinished', leaning: 'play' });
});

test('the cards get no blame for a draw that the estimate happens to like', () => {
  const { start, line } = drawnOut('zerline', 52);
  expect(summarise(start, line).verdict).toBe('play');
});
