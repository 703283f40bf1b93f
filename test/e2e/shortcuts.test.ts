import { expect, test } from 'vitest';
import { goesHome } from '../../src/engine/index.ts';
import type { Message } from '../../src/playground/index.ts';
import { referenceLine, winningLine } from '../support/games.ts';
import { buttonOf, labelsOf, movesShown, plain } from '../support/player.ts';
import { dump, startWorld } from '../support/world.ts';

const shortcutsOn = (board: Message) => board.menus[0]!.options.filter(({ value }) => value.includes(','));
const homeShown = (board: Message) => Number(/(\d+)\/\d+ home/.exec(board.text)![1]);

test('shortcuts lead the menu, count each move, and go back with one Undo', async () => {
  const { ann } = await startWorld();
  await ann.run('settings', { autoplay: false });
  let board = await ann.run('zerline', { deal: 2 });
  const aims = new Set<string>();
  for (const move of winningLine('zerline', 2).slice(0, 150)) {
    const shortcuts = shortcutsOn(board);
    expect(board.menus[0]!.options.slice(0, shortcuts.length)).toEqual(shortcuts);
    const fresh = shortcuts.find(
      ({ label }) => !aims.has(/All home|onto|Send|Play|Empty|into/.exec(label)![0]),
    );
    if (fresh) {
      aims.add(/All home|onto|Send|Play|Empty|into/.exec(fresh.label)![0]);
      const after = await ann.choose(board, fresh.value);
      expect(movesShown(after)).toBe(movesShown(board) + fresh.value.split(',').length);
      const undone = await ann.press(after, 'Undo');
      expect(movesShown(undone)).toBe(movesShown(board));
      board = undone;
    }
    board = await ann.move(board, [move]);
  }
  expect([...aims]).toEqual(expect.arrayContaining(['All home', 'onto', 'Send', 'Play']));
});

test('a series that the menu does not offer changes nothing', async () => {
  const world = await startWorld();
  const board = await world.ann.run('czarina', { deal: 2 });
  const before = await dump(world);
  for (const value of ['0:d,d', '0:1f,1f', '0:12,21,', '0:99,12']) {
    await world.ann.forge(board, board.menus[0]!.custom_id, value);
    expect(await dump(world), value).toEqual(before);
  }
});

test('All home is marked in a daily when it turns one', async () => {
  const { ann, stockDailies } = await startWorld();
  await stockDailies('czarina', 2);
  const daily = await ann.run('daily', { game: 'czarina' });
  const after = await ann.press(daily, 'All home*');
  expect([homeShown(after), buttonOf(after, 'Undo').disabled]).toEqual([homeShown(daily) + 1, true]);
});

test('/settings shortcuts turns them off', async () => {
  const { ann } = await startWorld();
  expect(shortcutsOn(await ann.run('zerline', { deal: 1 }))).not.toEqual([]);
  expect((await ann.run('settings', { shortcuts: false })).text).toContain('Shortcuts: off');
  const board = await ann.run('zerline');
  expect(shortcutsOn(board)).toEqual([]);
  expect(labelsOf(board).join()).not.toContain('All home');
});

test('eager autoplay is named under the menu after several cards in a row, and then sends all it can', async () => {
  const { ann, bot } = await startWorld();
  await ann.run('settings', { autoplay: false });
  const line = winningLine('zerline', 2);
  const third = line.findIndex((_, at) => at > 1 && line.slice(at - 2, at + 1).every(goesHome));
  let board = await ann.move(await ann.run('zerline', { deal: 2 }), line.slice(0, third));
  await ann.run('settings', { autoplay: true });
  board = await ann.move(board, [line[third]!]);
  await bot.idle();
  expect(ann.last.messages).toHaveLength(1);
  expect(board.text).toMatch(/\n-# Fewer presses: .*eager.*$/);

  // An earlier release posted the offer, with this button.
  await ann.forge(await ann.run('settings'), '1:eager');
  board = await ann.move(await ann.press(board, 'Undo'), [line[third]!]);
  expect(board.text).not.toContain('Fewer presses');
  board = await ann.press(board, 'More', 'Restart', 'Yes, restart');
  for (let draws = 0; draws < 20; draws++) {
    board = await ann.press(board, 'Draw');
    expect(buttonOf(board, /^All home/).disabled).toBe(true);
  }
  expect(homeShown(board)).toBeGreaterThan(0);
});

test('with eager autoplay a card that is taken back stays down', async () => {
  const { ann } = await startWorld();
  await ann.run('settings', { autoplay: false });
  const line = referenceLine('zerline', 1);
  const at = line.findIndex(({ type }) => type === 'take-back');
  const board = await ann.move(await ann.run('zerline', { deal: 1 }), line.slice(0, at));
  await ann.run('settings', { autoplay: true, eager: true });
  const after = await ann.move(board, [line[at]!]);
  const card = /(\S+) back to/.exec(plain(after.text))![1]!;
  expect(labelsOf(after)).toContainEqual(expect.stringContaining(`${card}↑`));
});
