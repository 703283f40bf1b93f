import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { numberedOrder, readMoves } from '../../src/engine/index.ts';
import { SolverPool } from '../../src/solver/index.ts';
import { shelves } from '../../src/store/index.ts';
import { referenceLine, traps } from '../support/games.ts';
import { labelsOf, movesShown, until } from '../support/player.ts';
import { startWorld } from '../support/world.ts';

describe('levels', () => {
  test('come from the pool, and an empty pool still gives the level asked for', async () => {
    const { join, store } = await startWorld();
    await store.deals.add(shelves.graded('czarina', 'medium'), 11);
    await store.deals.add(shelves.graded('czarina', 'easy'), 12);
    const deal = async (options = {}) => (await join('Someone').run('czarina', options)).text;
    expect(await deal({ level: 'random' })).toMatch(/Unchecked deal: no promise of a win\.$/);
    expect(await deal({ level: 'medium' })).toMatch(/#11 .*Medium deal: won about half the time\.$/s);
    expect(await deal({ level: 'hard' })).toMatch(/Hard deal: seldom won, but hints win it\.$/);
    expect(await deal({ level: 'expert' })).toMatch(/Expert deal: winnable, but not by hints\.$/);
    expect(await deal()).toMatch(/#12 .*Easy deal: won most of the time\.$/s);
    expect(await deal({ level: 'easy' })).toMatch(/Easy deal: won most of the time\.$/);
  });

  test('are stocked in the background with deals that really have them', async () => {
    const { store } = await startWorld({ bot: { rhythm: { posts: 1000, removals: 1000, deals: 10 } } });
    let deal: number | undefined;
    await until(async () => (deal = await store.deals.take(shelves.graded('czarina', 'hard'))));
    const solver = new SolverPool();
    expect(await solver.grade('czarina', numberedOrder('czarina', deal!), ['hard'])).toMatchObject({
      value: 'hard',
    });
    await solver.close();
  });
});

test('hints mark a button, give a reason, lead to an ending and mark the game assisted', async () => {
  const { ann } = await startWorld();
  let board = await ann.run('czarina', { deal: 2 });
  const tables = new Set<string>();
  while (labelsOf(board).includes('Hint')) {
    const hinted = await ann.settled(await ann.press(board, 'Hint'));
    if (hinted.text.includes('I see no way forward')) break;
    expect(hinted.text).toMatch(/★ \*\*.+\.\*\* .+\./);
    expect(labelsOf(hinted).filter((label) => label.includes('★'))).toHaveLength(2);
    expect(hinted.pictures[0]!.file.bytes).not.toEqual(board.pictures[0]!.file.bytes);
    board = await ann.press(hinted, 'Do ★');
    const table = board.pictures[0]!.alt;
    expect(tables).not.toContain(table);
    tables.add(table);
  }
  expect(tables.size).toBeGreaterThan(40);
  expect(board.text).not.toContain('unassisted');
  expect((await ann.run('stats')).text).toMatch(/1 played · \d won · 0 unassisted/);
});

describe('at a trap', () => {
  const { deal, moves, loses } = traps[0]!;
  const at = readMoves(moves).length;

  test('“Can I still win?” says yes with a move, then no with a rewind', async () => {
    const { ann } = await startWorld();
    await ann.run('settings', { autoplay: false });
    const board = await ann.move(await ann.run('czarina', { deal }), moves);
    const yes = await ann.settled(await ann.press(board, 'More', 'Can I still win?'));
    expect(yes.text).toContain('I looked at the stock. **Yes, you can win.** ★');
    const no = await ann.settled(await ann.press(await ann.move(board, loses), 'More', 'Can I still win?'));
    expect(no.text).toContain('**No, not from here.**');
    expect(movesShown(await ann.press(no, `Rewind to move ${at}`))).toBe(at);
  });
});

test('“I can’t tell” offers a hint as the next step', async () => {
  const canWin = vi
    .spyOn(SolverPool.prototype, 'canWin')
    .mockResolvedValue({ ok: true, value: { verdict: 'unknown' } });
  onTestFinished(() => canWin.mockRestore());
  const { ann } = await startWorld();
  const unsure = await ann.settled(
    await ann.press(await ann.run('czarina', { deal: 2 }), 'More', 'Can I still win?'),
  );
  expect(unsure.text).toContain('I can’t tell');
  expect(labelsOf(await ann.settled(await ann.press(unsure, 'Hint')))).toContain('Do ★');
});

test('a dead end is announced however it is reached, and its moves stay', async () => {
  const { ann, discord, channel } = await startWorld();
  await ann.run('settings', { autoplay: false });
  const dead = await ann.move(
    await ann.run('czarina', { deal: 31999 }),
    referenceLine('czarina', 31999, 108),
  );
  expect(dead.text).toContain('**Dead end.**');
  expect(labelsOf(dead)).toEqual(expect.arrayContaining(['Undo', 'Review', 'New deal', 'Play this deal']));
  const live = await ann.press(dead, 'Undo');
  expect(live.text).not.toContain('Dead end');
  expect((await ann.press(live, 'More', 'Redo')).text).toContain('Dead end');
  const resumed = await ann.run('czarina');
  const shuffled = await ann.choose(resumed, resumed.menus[0]!.options[0]!.value);
  expect(shuffled.text).toMatch(/Dead end|No moves left/);

  expect(labelsOf(await ann.press(shuffled, 'New deal'))).toContain('Play this deal');
  expect(movesShown(await ann.followUp())).toBe(0);
  expect(discord.messagesIn(channel)).toHaveLength(3);
});
