import { describe, expect, test } from 'vitest';
import { finishingMoves, firstMoment, moveByMove, numberedDeal } from '../../src/engine/index.ts';
import { winningLine } from '../support/games.ts';
import { movesShown } from '../support/player.ts';
import { DAY, HOUR, startWorld } from '../support/world.ts';

const LINE = winningLine('czarina', 2);
const FINISHES = moveByMove(firstMoment(numberedDeal('czarina', 2)), LINE).map(({ position }) =>
  finishingMoves(position),
);
const AT = FINISHES.findIndex((moves) => moves !== undefined);
const MOVES = AT + FINISHES[AT]!.length;

async function whereOnlyFinishRemains(mode: 'casual' | 'daily') {
  const world = await startWorld();
  const { ann } = world;
  await world.stockDailies('czarina', 2);
  await ann.run('settings', { autoplay: false });
  const dealt = await (mode === 'daily'
    ? ann.run('daily', { game: 'czarina' })
    : ann.run('czarina', { deal: 2 }));
  const board = await ann.move(dealt, LINE.slice(0, AT));
  expect(board.text).not.toContain('You won');
  return { ...world, board };
}

describe('a game left where only Finish remains is won', () => {
  const ONE_WIN = /1 played · 1 won · 1 unassisted\n-# Streak 1 win/;

  test('by New deal, and its board stays as the result', async () => {
    const { ann, board } = await whereOnlyFinishRemains('casual');
    expect((await ann.press(board, 'More', 'New deal', /^Yes/)).text).toContain(
      `You won** in ${MOVES} moves`,
    );
    expect(movesShown(await ann.followUp())).toBe(0);
    expect((await ann.run('stats')).text).toMatch(ONE_WIN);
  });

  test('by Give up', async () => {
    const { ann, board } = await whereOnlyFinishRemains('casual');
    expect((await ann.press(board, 'More', 'Give up', /^Yes/)).text).toContain(`You won** in ${MOVES} moves`);
    expect((await ann.run('stats')).text).toMatch(ONE_WIN);
  });

  test('by asking for another deal, but not by asking for the game', async () => {
    const { ann } = await whereOnlyFinishRemains('casual');
    expect(movesShown(await ann.run('czarina'))).toBe(AT);
    expect(movesShown(await ann.run('czarina', { deal: 3 }))).toBe(0);
    expect((await ann.run('stats')).text).toMatch(ONE_WIN);
  });
});

describe('a daily left where only Finish remains', () => {
  const WON = `won in ${MOVES} moves`;

  test('is won by End my attempt', async () => {
    const { ann, board } = await whereOnlyFinishRemains('daily');
    await ann.press(board, 'More', 'End my attempt', 'Yes, end it');
    expect((await ann.followUp()).text).toContain(WON);
    expect((await ann.run('leaderboard')).text).toContain(WON);
  });

  test('is won at the deadline, though the player never comes back', async () => {
    const { ann, bob, board, clock } = await whereOnlyFinishRemains('daily');
    clock.now += DAY + HOUR;
    expect((await bob.run('leaderboard', { period: 'all' })).text).toContain(`1 win in ${MOVES} moves`);
    expect((await ann.press(board, /^Finish/)).text).toContain('You won');
  });

  test('can still be played on, and is won only once', async () => {
    const { ann, board } = await whereOnlyFinishRemains('daily');
    expect(movesShown(await ann.run('daily', { game: 'czarina' }))).toBe(AT);
    expect((await ann.move(board, LINE.slice(AT))).text).toContain('You won');
    expect((await ann.run('leaderboard', { period: 'all' })).text).toContain(
      `52 cards home · 1 win in ${LINE.length} moves`,
    );
  });

  test('is no win once the player has gone back from there', async () => {
    const { ann, board } = await whereOnlyFinishRemains('daily');
    await ann.press(board, 'Undo');
    const { text } = await ann.run('leaderboard');
    expect(text).toContain(/\d+\/52 home/.exec(board.text)![0]);
    expect(text).not.toContain('won in');
  });
});
