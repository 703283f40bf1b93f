import { describe, expect, test } from 'vitest';
import { GAME_KINDS, readMoves } from '../../src/engine/index.ts';
import { bareSuits, type Message } from '../../src/playground/index.ts';
import { referenceLine, traps } from '../support/games.ts';
import { buttonOf, idOf, labelsOf, movesShown, plain, type Player } from '../support/player.ts';
import { dump, startWorld, type World } from '../support/world.ts';

interface Part {
  type: number;
  custom_id?: string;
  disabled?: boolean;
  components?: Part[];
  accessory?: Part;
}

/** The buttons on each line of a message, from the bottom, where a chat holds a message still. */
const linesOf = (message: Message) =>
  (message.components as Part[])
    .map(({ components = [], accessory }) =>
      (accessory ? [accessory] : components).filter(({ type }) => type === 2),
    )
    .reverse();

/** Presses a button, then all that has come to lie on its line, and expects nothing stored to change. */
async function tapTwice(world: World, player: Player, before: Message, label: string | RegExp) {
  const id = idOf(before, label);
  const line = linesOf(before).findIndex((buttons) => buttons.some(({ custom_id }) => custom_id === id));
  const after = await player.press(before, label);
  const games = async () => Object.entries(await dump(world)).filter(([key]) => !key.endsWith(':reviews'));
  const settled = await player.settled(after);
  const stored = await games();
  for (const shown of new Set([after, settled])) {
    for (const { custom_id, disabled } of linesOf(shown)[line] ?? []) {
      if (disabled) continue;
      await player.forge(shown, custom_id!);
      expect(await games(), `${String(label)}, then ${custom_id!}`).toEqual(stored);
    }
  }
  return after;
}

describe.each(GAME_KINDS.flatMap((kind) => ['picture', 'text'].map((board) => [kind, board] as const)))(
  'a double tap in %s, on the %s board, changes nothing more',
  (kind, board) => {
    test.each([
      ['More', 'Back'],
      ['More', 'Restart', 'No, keep playing'],
      ['More', 'Restart', 'Back'],
      ['More', 'Restart', 'Yes, restart'],
      ['More', 'New deal', 'Yes, new deal'],
      ['More', 'Give up', 'Yes, give up'],
    ])('%s, %s, %s', async (...labels) => {
      const world = await startWorld();
      const { ann } = world;
      await ann.run('settings', { board });
      let shown = await ann.press(await ann.run(kind, { deal: 2 }), 'Draw');
      const height = shown.components.length;
      for (const label of labels) {
        expect(shown.components).toHaveLength(height);
        shown = await tapTwice(world, ann, shown, label);
      }
    });
  },
);

test('nor does one on a daily’s End', async () => {
  const world = await startWorld();
  const { ann } = world;
  await world.stockDailies('czarina', 2);
  let shown = await ann.press(await ann.run('daily', { game: 'czarina' }), 'Draw*');
  for (const label of ['End', 'No, keep playing', 'More', 'End my attempt', 'Yes, end it'])
    shown = await tapTwice(world, ann, shown, label);
  expect(shown.text).toContain('Your attempt is over');
});

test('nor one on “Can I still win?”, whatever the answer, or on Rewind', async () => {
  const world = await startWorld();
  const { ann } = world;
  const { deal, moves, loses } = traps[0]!;
  await ann.run('settings', { autoplay: false });
  const board = await ann.move(await ann.run('czarina', { deal }), moves);
  const yes = await ann.settled(
    await tapTwice(world, ann, await ann.press(board, 'More'), 'Can I still win?'),
  );
  expect(labelsOf(yes)).toEqual(expect.arrayContaining(['Can I still win?', 'Do ★']));
  const more = await ann.press(await ann.move(board, loses), 'More');
  const no = await ann.settled(await ann.press(more, 'Can I still win?'));
  const lineOf = (message: Message) =>
    linesOf(message).findIndex((line) => line.some(({ custom_id }) => custom_id!.includes('winnable')));
  expect(lineOf(no)).toBe(lineOf(more));
  const rewound = await tapTwice(world, ann, no, /^Rewind/);
  const at = readMoves(moves).length;
  expect(rewound.text).toContain(`Rewound to move ${at}.`);
  expect(movesShown(await ann.press(rewound, 'More', 'Redo'))).toBe(at + 1);
});

test('at a dead end More keeps its place, New deal asks nothing, and the press is still told', async () => {
  const { ann } = await startWorld();
  await ann.run('settings', { autoplay: false });
  const dead = await ann.move(
    await ann.run('czarina', { deal: 31999 }),
    referenceLine('czarina', 31999, 108),
  );
  expect(dead.text).toMatch(/moves\n.+ (to|home).*\n\*\*Dead end/);
  expect(labelsOf(dead).slice(-2)).toEqual(['Skip', 'More']);
  await ann.press(dead, 'More', 'New deal');
  expect(movesShown(await ann.followUp())).toBe(0);
});

test('Restart says what it did, and Redo, which keeps its panel open, brings the moves back', async () => {
  const { ann } = await startWorld();
  const board = await ann.press(await ann.run('czarina', { deal: 1 }), 'Draw', 'Draw', 'Draw');
  const restarted = await ann.press(board, 'More', 'Restart', 'Yes, restart');
  expect(restarted.text).toContain('Restarted from the deal. Redo');
  const redone = await ann.press(restarted, 'More', 'Redo');
  expect(movesShown(redone)).toBe(1);
  const all = await ann.press(redone, 'Redo all');
  expect([all.text, buttonOf(all, 'Redo').disabled]).toEqual([board.text, true]);
});

test('a stale press says in the headline that nothing changed, even once the game is over', async () => {
  const { ann } = await startWorld();
  const old = await ann.run('czarina', { deal: 1 });
  const headline = (message: Message) => (message.components[0] as { content: string }).content;
  const board = await ann.press(old, 'Draw');
  expect(headline(await ann.press(old, 'Draw'))).toMatch(/1 move\nDrew .*\n\*\*Nothing changed/);
  await ann.press(board, 'More', 'Give up', 'Yes, give up');
  expect(headline(await ann.press(old, 'Draw'))).toMatch(/gave up.*\n\*\*Nothing changed/);
});

test('a choice between twin cards names their piles', async () => {
  const { ann } = await startWorld();
  const asking = await ann.press(await ann.run('zerline', { deal: 8 }), '6♠ …');
  expect(plain(asking.text)).toContain('7♦ (pile 6), 7♦ (pile 8) or the reserve');
  expect(labelsOf(asking)).toEqual(expect.arrayContaining(['⑥7♦◎', '⑧7♦◎', 'Res.◎']));
});

test('no suit can become an emoji', async () => {
  const { ann } = await startWorld();
  await ann.run('settings', { autoplay: false });
  let board = await ann.run('zerline', { deal: 4 });
  for (const move of referenceLine('zerline', 4, 40)) {
    board = await ann.move(board, [move]);
    expect(bareSuits(board)).toEqual([]);
  }
  expect(bareSuits(await ann.settled(await ann.press(board, 'Hint')))).toEqual([]);
});

test('on the text board, labels and prompts are words', async () => {
  const { ann, stockDailies } = await startWorld();
  await stockDailies('czarina', 2);
  await ann.run('settings', { board: 'text' });
  const board = await ann.move(await ann.run('zerline', { deal: 1 }), '7r 6r 1r 76');
  const asking = await ann.press(board, 'Pile 1: move Ace of clubs');
  expect(asking.text).toContain(
    'Choose 2 of diamonds (pile 4), 2 of spades (pile 8) or the reserve, or cancel.',
  );
  const daily = await ann.run('daily', { game: 'czarina' });
  expect(labelsOf(daily)).toContain('Draw, no Undo');
  for (const message of [board, asking, await ann.settled(await ann.press(board, 'Hint')), daily]) {
    const options = message.menus[0]!.options.flatMap(({ label, description }) => [label, description]);
    expect([message.text.replaceAll('**', ''), ...labelsOf(message), ...options].join('\n')).not.toMatch(
      /[♣♦♥♠↑↓→…◎✕★*]/,
    );
  }
});

test('the help matches each game', async () => {
  const { ann } = await startWorld();
  expect((await ann.run('rules', { game: 'czarina' })).text).not.toContain('reserve');
  expect((await ann.run('rules', { game: 'zerline' })).text).toMatch(
    /↓ to the reserve.*waste card.*go by themselves/s,
  );
});
