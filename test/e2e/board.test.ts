import { describe, expect, test } from 'vitest';
import { legalMoves, numberedDeal, replay, viewOf, writeMove } from '../../src/engine/index.ts';
import { referenceLine } from '../support/games.ts';
import { buttonOf, labelsOf, movesShown, plain, until } from '../support/player.ts';
import { startWorld } from '../support/world.ts';

describe('pile buttons', () => {
  test('form Czarina’s cross and make a move in one press', async () => {
    const { ann } = await startWorld();
    const board = await ann.run('czarina', { deal: 2 });
    expect(board.text).toContain(`Ann · **Czarina** #2 · 1/52 home · 0 moves`);
    expect(labelsOf(board)).toEqual([
      ...['Redo', '①Q♣↑', 'Learn'],
      ...['②K♣', '③3♣→4', '④4♣'],
      ...['All home', '⑤2♣→3', 'Hint'],
      ...['Draw', 'Waste', 'Skip'],
      'More',
    ]);
    expect(buttonOf(board, 'K♣').disabled).toBe(true);
    expect(board.menus[0]).toMatchObject({
      placeholder: expect.stringContaining('Other moves (1)') as string,
    });
    const firstMove = board.menus[0]!.options.find(({ value }) => !value.includes(','))!;
    expect([plain(firstMove.label), firstMove.value]).toEqual(['Q♣ to K♣', '0:12']);
    expect(plain((await ann.press(board, 'Q♣ ↑')).text)).toContain('Q♣ home; K♦ took its place');
  });

  test('ask where to when destinations differ, and can be cancelled', async () => {
    const { ann } = await startWorld();
    const board = await ann.move(await ann.run('zerline', { deal: 1 }), '7r 6r 1r 76');
    const asking = await ann.press(board, 'A♣ …');
    expect(plain(asking.text)).toContain('Press ◎ for 2♦, 2♠ or the reserve');
    expect(labelsOf(asking).filter((label) => label.includes('◎'))).toEqual(['④2♦◎', '⑧2♠◎', 'Res.◎']);
    expect(asking.pictures[0]!.file.bytes).not.toEqual(board.pictures[0]!.file.bytes);
    expect(labelsOf(await ann.press(asking, 'A♣ ✕'))).toEqual(labelsOf(board));
    expect(plain((await ann.press(asking, '2♠ ◎')).text)).toContain('A♣ to 2♠');
  });
});

test('the menu lists every legal move, over pages that come round again', async () => {
  const { ann } = await startWorld();
  await ann.run('settings', { autoplay: false, shortcuts: false });
  const line = referenceLine('zerline', 4, 230);
  let board = await ann.move(await ann.run('zerline', { deal: 4 }), line);
  const first = board.menus[0]!.options;
  const values = [];
  for (let page = 0; page < 3; page++) {
    const { options } = board.menus[0]!;
    values.push(...options.slice(0, -1).map(({ value }) => value.split(':').at(-1)));
    expect(options.at(-1)!.value).toMatch(/:more$/);
    board = await ann.choose(board, options.at(-1)!.value);
  }
  expect(values.sort()).toEqual(
    legalMoves(viewOf(replay(numberedDeal('zerline', 4), line)))
      .map(writeMove)
      .sort(),
  );
  expect(board.menus[0]!.options).toEqual(first);
});

test('Skip draws to a playable card, one Undo takes it all back, and Redo repeats it', async () => {
  const { ann } = await startWorld();
  const board = await ann.run('czarina', { deal: 1 });
  const skipped = await ann.press(board, 'Skip');
  expect(plain(skipped.text)).toContain('Drew 7 cards, ending with A♦');
  const undone = await ann.press(skipped, 'Undo');
  expect(undone.pictures[0]!.file.bytes).toEqual(board.pictures[0]!.file.bytes);
  expect((await ann.press(undone, 'More', 'Redo')).text).toBe(skipped.text);
});

describe('More', () => {
  test.each([
    ['Restart', 'Yes, restart', /#2 · 1\/52 home · 0 moves/],
    ['New deal', 'Yes, new deal', /#(?!2 )\d+ · 1\/52 home · 0 moves/],
    ['Give up', 'Yes, give up', /You gave up/],
  ])('%s asks first', async (label, yes, result) => {
    const { ann } = await startWorld();
    const board = await ann.press(await ann.run('czarina', { deal: 2 }), 'Draw');
    const asking = await ann.press(board, 'More', label);
    expect(asking.components).toHaveLength(board.components.length);
    expect((await ann.press(asking, 'No, keep playing')).text).toBe(board.text);
    const after = await ann.press(asking, yes);
    expect(after.text).toMatch(result);
    expect(after.id).toBe(board.id);
  });

  test('a second tap on New deal shows the game that the first one dealt', async () => {
    const { ann } = await startWorld();
    const asking = await ann.press(await ann.run('czarina', { deal: 2 }), 'Draw', 'More', 'New deal');
    const dealt = await ann.press(asking, 'Yes, new deal');
    expect(await ann.press(asking, 'Yes, new deal')).toMatchObject({ id: dealt.id, text: dealt.text });
  });

  test('draws the cards seen in place of the table, at the same size', async () => {
    const { ann } = await startWorld();
    const board = await ann.run('czarina', { deal: 2 });
    const seen = await ann.press(board, 'More', 'Cards seen');
    expect([seen.id, seen.pictures[0]!.file.dimensions]).toEqual([
      board.id,
      board.pictures[0]!.file.dimensions,
    ]);
    expect(seen.pictures[0]!.alt).toContain('Still to come in clubs: Ace, 5, 6, 7, 8, 9, 10 and Jack.');
    expect((await ann.press(seen, 'Back')).pictures[0]!.file.bytes).toEqual(board.pictures[0]!.file.bytes);
  });

  test('shows the rules, and on the text board the cards seen, privately', async () => {
    const { ann } = await startWorld();
    await ann.run('settings', { board: 'text' });
    const more = await ann.press(
      await ann.move(await ann.run('czarina', { deal: 1 }), 'd d d d d d'),
      'More',
    );
    const seen = await ann.press(more, 'Cards seen');
    expect(seen.privateTo).toBe(ann.user);
    expect(seen.text).toContain(
      'Waste: 5 of spades, on 9 of spades, King of clubs, King of diamonds, 5 of hearts and 7 of clubs.',
    );
    expect(seen.text).toMatch(/Still to come in clubs: .+\.\nStill to come in diamonds: /);
    const rules = await ann.press(more, 'Rules');
    expect(rules.text).toContain('A King goes on an Ace');
    expect((await ann.press(rules, 'Zerline rules')).text).toContain('never from the waste');
  });

  test('moves the board to the bottom and retires the old message', async () => {
    const { ann, discord, channel } = await startWorld();
    const old = await ann.press(await ann.run('zerline', { deal: 1 }), 'Draw', 'More');
    await ann.press(old, 'Move board to the bottom');
    await until(() => discord.latest(old)!.buttons.length === 0);
    expect(discord.latest(old)!.files).toEqual([]);
    const moved = discord.messagesIn(channel).at(-1)!;
    expect(moved.id).not.toBe(old.id);
    expect(moved.privateTo).toBeUndefined();
    expect(movesShown(await ann.press(moved, 'Draw'))).toBe(2);
  });
});

describe('a command', () => {
  test('brings back a game whose message was deleted', async () => {
    const { ann, discord, bot } = await startWorld();
    const board = await ann.press(await ann.run('zerline', { deal: 7 }), 'Draw');
    discord.deleteMessage(board);
    expect((await ann.run('zerline')).text).toBe(board.text);
    expect((await ann.run('zerline', { deal: 7 })).text).toBe(board.text);
    await bot.stop();
    // It tried once to collapse the board that is gone.
    expect(discord.rejections.splice(0)).toMatchObject([{ route: 'editMessage', code: 10008 }]);
  });

  test('asks before another deal replaces an unfinished game, and an old answer replaces nothing', async () => {
    const { ann } = await startWorld();
    const board = await ann.press(await ann.run('zerline', { deal: 7 }), 'Draw');
    const asking = await ann.run('zerline', { deal: 8 });
    expect(asking.privateTo).toBe(ann.user);
    await ann.press(asking, 'No, keep playing');
    expect((await ann.followUp()).text).toBe(board.text);

    await ann.press(asking, 'Yes, new deal');
    expect((await ann.press(await ann.followUp(), 'Draw')).text).toContain('#8');
    expect((await ann.press(board, 'Draw')).text).toContain('Set aside for another deal');
    await ann.press(await ann.run('zerline', { deal: 9 }), 'Yes, new deal');
    await ann.press(await ann.followUp(), 'Draw');
    expect((await ann.press(asking, 'Yes, new deal')).text).toContain('You haven’t finished **Zerline** #9');
  });

  test('is private by option or by setting', async () => {
    const { ann } = await startWorld();
    expect((await ann.run('czarina', { private: true })).privateTo).toBe(ann.user);
    await ann.press(await ann.run('settings'), 'Private');
    expect((await ann.run('czarina')).privateTo).toBe(ann.user);
    expect((await ann.run('czarina', { private: false })).privateTo).toBeUndefined();
  });

  test('gives the same game in a thread, in DMs and where only the user has the app', async () => {
    const { ann, bob, discord, channel } = await startWorld();
    await ann.run('zerline', { deal: 7 });
    await ann.run('settings', { autoplay: false });
    const elsewhere = discord
      .addServer({ name: 'Elsewhere', botInstalled: false })
      .addChannel({ name: 'chat' });
    const places = [
      channel.addThread({ name: 'game' }),
      discord.dm(ann.user),
      discord.dm(ann.user, bob.user),
      elsewhere,
    ];
    for (const [index, place] of places.entries()) {
      const there = ann.in(place);
      expect(movesShown(await there.press(await there.run('zerline'), 'Draw'))).toBe(index + 1);
    }
  });
});

test('the deck setting changes the picture', async () => {
  const { ann } = await startWorld();
  const pictures = new Set<string>();
  for (const deck of ['classic', 'four-colour', 'high-contrast']) {
    await ann.run('settings', { deck });
    pictures.add((await ann.run('czarina', { deal: 1 })).pictures[0]!.file.bytes.toString('base64'));
  }
  expect(pictures.size).toBe(3);
});

test.each([
  ['ru', 'Дама треф в дом'],
  ['pl', 'Dama trefl na bazę'],
])('on the text board in %s, a move that begins with a card has a capital', async (language, told) => {
  const { ann } = await startWorld();
  await ann.run('settings', { board: 'text', language });
  const board = await ann.move(await ann.run('czarina', { deal: 2 }), '1f');
  expect(board.text).toContain(`\n${told}`);
});
