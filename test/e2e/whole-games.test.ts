import { expect, test } from 'vitest';
import { GAME_KINDS } from '../../src/engine/index.ts';
import type { Message } from '../../src/playground/index.ts';
import { referenceLine, winningLine } from '../support/games.ts';
import { labelsOf, movesShown } from '../support/player.ts';
import { startWorld } from '../support/world.ts';

const shapeOf = (board: Message) => ({
  rows: board.components.filter(({ type }) => type === 1).length,
  picture: board.pictures[0]!.file.dimensions,
});

test.each(GAME_KINDS)('%s is won in one message that never changes shape', async (kind) => {
  const { ann, discord, channel } = await startWorld();
  await ann.run('settings', { autoplay: false });
  let board = await ann.run(kind, { deal: 2 });
  const shape = shapeOf(board);
  const calls = discord.requests.length;
  const line = winningLine(kind, 2);
  for (const move of line) {
    expect(shapeOf(board)).toEqual(shape);
    board = await ann.move(board, [move]);
    expect(ann.last.callback).toBe('update');
  }
  expect(board.text).toContain(`**You won** in ${line.length} moves, unassisted`);
  expect(labelsOf(board)).toEqual([
    'Play again',
    expect.stringMatching(/^Try /),
    'Play this deal',
    'Share',
    'Review',
    'Replay',
  ]);
  expect(discord.messagesIn(channel)).toEqual([board]);
  expect(board.pinged.users).toEqual([]);
  expect(new Set(discord.requests.slice(calls).map(({ route }) => route))).toEqual(new Set(['callback']));

  const next = await ann.press(board, 'Play again');
  expect(movesShown(next)).toBe(0);
  expect(discord.messagesIn(channel)).toEqual([board, next]);
});

test('a game with no move left is lost, and Undo brings it back to life', async () => {
  const { ann } = await startWorld();
  await ann.run('settings', { autoplay: false });
  const lost = await ann.move(await ann.run('czarina', { deal: 32000 }), referenceLine('czarina', 32000));
  expect(lost.text).toContain('**No moves left.** The game is lost.');
  expect(labelsOf(lost)).toEqual(
    expect.arrayContaining(['Undo', 'Review', 'New deal', 'Play this deal', 'Try Zerline']),
  );
  expect(lost.menus).toEqual([]);
  expect(movesShown(await ann.press(lost, 'Undo'))).toBe(59);
});

test('with autoplay off the finish is offered, and with it on the game finishes itself', async () => {
  const { ann } = await startWorld();
  await ann.run('settings', { autoplay: false });
  let board = await ann.run('czarina', { deal: 2 });
  for (const move of winningLine('czarina', 2)) {
    if (labelsOf(board).includes('Finish')) break;
    board = await ann.move(board, [move]);
  }
  const before = await ann.press(board, 'Undo');
  expect((await ann.press(before, 'More', 'Redo', 'Back', 'Finish')).text).toContain('You won');

  const again = await ann.move(
    await ann.run('czarina', { deal: 2 }),
    winningLine('czarina', 2).slice(0, movesShown(before)),
  );
  await ann.run('settings', { autoplay: true });
  expect((await ann.move(again, [winningLine('czarina', 2)[movesShown(before)]!])).text).toContain('You won');
});

test('a game is won knowing only the text board and the labels', async () => {
  const { ann } = await startWorld();
  await ann.run('settings', { autoplay: false, board: 'text' });
  let board = await ann.run('zerline', { deal: 1 });
  expect(board.files).toEqual([]);
  expect(board.text).toContain(
    'Pile 1: 8 of hearts, on Ace of clubs, 4 of clubs, 8 of diamonds and 3 of diamonds.',
  );

  // The player knows which pile to play from and to, and must read the rest from the message.
  const name = (place: number | string) => (typeof place === 'number' ? `pile ${place + 1}` : place);
  const topOf = (place: number | string) =>
    new RegExp(`^${name(place)}[^:]*: ([^,.]+)`, 'im').exec(board.text)![1]!;
  for (const move of referenceLine('zerline', 1)) {
    if (move.type === 'draw') {
      board = await ann.press(board, 'Draw');
      continue;
    }
    const from = move.type === 'move' ? move.from : 'foundation';
    const card = move.type === 'move' ? topOf(move.from) : '';
    const route = new RegExp(`^From (the |a )?${name(from)} to (the |a )?${name(move.to)}`);
    const suit =
      { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' }[
        move.type === 'move' ? '' : move.card.charAt(1)
      ] ?? '';
    const wanted = () =>
      board.menus[0]!.options.find(
        ({ label, description }) =>
          label.startsWith(card) && route.test(description!) && (card || label.includes(`${suit} back`)),
      );
    while (!wanted())
      board = await ann.choose(
        board,
        board.menus[0]!.options.find(({ label }) => /More moves|first page/.test(label))!.value,
      );
    board = await ann.choose(board, wanted()!.value);
  }
  expect(board.text).toContain('You won');
});
