import { describe, expect, test } from 'vitest';
import type { Message } from '../../src/playground/index.ts';
import { winningLine } from '../support/games.ts';
import { idOf, type Player } from '../support/player.ts';
import { startWorld } from '../support/world.ts';

const givenUp = async (ann: Player) =>
  ann.press(await ann.run('czarina', { deal: 2 }), 'More', 'Give up', 'Yes, give up');

async function won(ann: Player) {
  await ann.run('settings', { autoplay: false });
  return ann.move(await ann.run('czarina', { deal: 2 }), winningLine('czarina', 2));
}

const BUTTONS: [string, (ann: Player) => Promise<Message>][] = [
  ['Move board to the bottom', async (ann) => ann.press(await ann.run('czarina', { deal: 2 }), 'More')],
  ['Play again', won],
  ['New deal', givenUp],
  ['Play this deal', givenUp],
  ['Try Zerline', givenUp],
  [
    'Yes, new deal',
    (ann) => ann.run('czarina', { deal: 2 }).then(() => ann.run('czarina', { level: 'random' })),
  ],
  ['Play Czarina', (ann) => ann.run('daily')],
];

describe.each(['at once, over two processes', 'one just after the other'])('two taps %s', (when) => {
  test.each(BUTTONS)('on %s give one board and no question', async (label, reach) => {
    const { ann, discord, channel, bot, startBot, stockDailies } = await startWorld({
      discord: { sharedShards: 'alternate' },
    });
    await stockDailies('czarina', 2);
    const isAtOnce = when.startsWith('at once');
    const bots = isAtOnce ? [bot, await startBot()] : [bot];
    const message = await reach(ann);
    const before = discord.messagesIn(channel, ann.user).length;
    const tap = () => discord.press(ann.user, message, idOf(message, label), { afterDeferralMs: 1 });
    const answers = isAtOnce ? await Promise.all([tap(), tap()]) : [await tap(), await tap()];
    await Promise.all(bots.map(({ stop }) => stop()));
    expect(answers.map(({ callback }) => callback)).not.toContain('unanswered');
    const shown = discord.messagesIn(channel, ann.user);
    expect(shown.slice(before).map(({ menus }) => menus.length)).toEqual([1]);
    expect(shown.map(({ text }) => text).join()).not.toContain('Discard');
  });
});

test('the same button works again after a pause or another press, and at once for someone else', async () => {
  const { ann, bob, clock } = await startWorld();
  const over = await givenUp(ann);
  const boards = [await ann.press(over, 'Try Zerline'), await bob.press(over, 'Try Zerline')];
  clock.now += 3000;
  boards.push(await ann.press(over, 'Try Zerline', 'Draw'), await ann.press(over, 'Try Zerline'));
  expect(new Set(boards.map(({ id }) => id)).size).toBe(4);
});
