import { expect, test } from 'vitest';
import { GAME_KINDS, isFullOrder, RULES } from '../../src/engine/index.ts';
import { lessonStart, stepsOf } from '../../src/play/lessons.ts';
import { labelsOf, plain } from '../support/player.ts';
import { dump, startWorld } from '../support/world.ts';

/** What a newcomer would press: the marked button, or the card to move and then the pile that the sentence names. */
const PRESSES = {
  czarina: [/★/, /★/, /★/, /★/, /7♠/, /8♥◎/, /★/, /★/, /★/, /Skip/, /★/],
  zerline: [/★/, /★/, /★/, /★/, /★/, /7♣/, /8♥◎/, /★/, /★/],
};

const lastingKeys = async (world: Parameters<typeof dump>[0]) =>
  Object.keys(await dump(world)).filter((key) => !key.includes(':tap:'));

test.each(GAME_KINDS)(
  'the %s lesson takes at most twelve presses, stores nothing and ends at an easy deal',
  async (game) => {
    const world = await startWorld();
    const { ann } = world;
    const before = await lastingKeys(world);
    const first = await ann.press(await ann.run('rules', { game }), `Learn ${RULES[game].name}`);
    const last = await ann.press(first, ...PRESSES[game]);
    expect(PRESSES[game].length).toBeLessThanOrEqual(12);
    expect(last.text).toContain('That is all there is to it');
    expect(await lastingKeys(world)).toEqual(before);
    expect((await ann.press(last, 'Play an easy deal')).text).toContain('Easy deal');
  },
);

test.each(GAME_KINDS)('the table of the %s lesson holds exactly the game’s cards', (game) => {
  const { tableau, stock } = lessonStart(game);
  expect(
    isFullOrder(game, [...tableau.flat(), ...stock, ...(game === 'czarina' ? (['JS'] as const) : [])]),
  ).toBe(true);
});

test.each(GAME_KINDS)(
  'on the text board, every wrong move of the %s lesson is explained and changes nothing',
  async (game) => {
    const { ann } = await startWorld();
    await ann.run('settings', { board: 'text' });
    let board = await ann.press(await ann.run('rules', { game }), /^Learn/);
    for (const [step, { move }] of stepsOf(game).entries()) {
      expect(board.text + labelsOf(board).join()).not.toMatch(/[♣♦♥♠★↑↓→]|undefined|\s,/);
      for (const { value } of board.menus[0]!.options.filter((each) => !each.value.endsWith(`:${move}`))) {
        board = await ann.choose(board, value);
        expect(board.text).toMatch(new RegExp(`${step + 1} of \\d[^]*(allowed|always draw|can wait)`));
      }
      board = move.includes(',') ? await ann.press(board, /Skip/) : await ann.move(board, move);
    }
    expect(board.text).toContain('That is all there is to it');
  },
);

test('the Czarina lesson teaches the Ace after the King, Skip, and the King on the Ace', async () => {
  const { ann } = await startWorld();
  const first = await ann.press(await ann.run('rules', { game: 'czarina' }), 'Learn Czarina');
  const ace = await ann.press(first, ...PRESSES.czarina.slice(0, -3));
  expect(plain(ace.text)).toContain('the Ace comes after K♠: **send A♠ home');
  const skip = await ann.press(ace, /★/);
  expect(skip.text).toContain('**press Skip**');
  expect(skip.menus[0]!.options.map(({ value }) => value.split(':')[1])).toEqual(['d']);
  const drawn = await ann.press(skip, 'Draw');
  expect(drawn.text).toMatch(/allowed too[^]*This step: \*\*Skip/);
  expect(plain((await ann.press(drawn, '★ Skip')).text)).toContain('a King goes on an Ace: **put K♦ on A♣');
});

test('a first board offers the lesson until its first move, and later boards do not', async () => {
  const { ann } = await startWorld();
  const board = await ann.run('czarina', { deal: 1 });
  expect(plain((await ann.press(board, 'Learn')).text)).toContain('send Q♠ home');
  expect(labelsOf(await ann.press(board, 'Draw', 'Undo'))).not.toContain('Learn');
  const second = await ann.press(await ann.run('czarina', { deal: 2 }), 'Yes, new deal');
  expect(labelsOf(ann.last.messages.at(-1) ?? second)).not.toContain('Learn');
});

test('a newcomer is offered the lesson on /daily and on their first daily, which it leaves untouched', async () => {
  const { ann, bob, stockDailies } = await startWorld();
  await stockDailies('czarina', 2);
  expect((await ann.press(await ann.run('daily'), 'Learn Zerline')).text).toContain('Zerline lesson');
  const board = await ann.run('daily', { game: 'czarina' });
  expect((await ann.press(board, 'Learn')).text).toContain('Czarina lesson');
  expect(labelsOf(await ann.press(board, /^Draw/))).not.toContain('Learn');

  await bob.press(await bob.run('czarina', { deal: 1 }), 'Draw');
  expect(labelsOf(await bob.run('daily', { game: 'czarina' }))).not.toContain('Learn');
});
