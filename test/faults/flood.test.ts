import { expect, test } from 'vitest';
import { idOf, movesShown } from '../support/player.ts';
import { startWorld } from '../support/world.ts';
import { drawnOnce, expectPlayGoesOn } from './scene.ts';

test('a player who presses without pause is slowed politely, and nobody else is', async () => {
  const { ann, bob, discord, clock } = await startWorld({ bot: { pressesPerMinute: 12 } });
  // Getting a board this far takes three of the twelve.
  let board = await drawnOnce(ann);
  for (let press = 0; press < 9; press++) board = await ann.press(board, 'Draw');

  const flood = Array.from({ length: 50 }, () => discord.press(ann.user, board, idOf(board, 'Draw')));
  expect(movesShown(await drawnOnce(bob))).toBe(1);
  for (const { message } of await Promise.all(flood)) {
    expect(message.privateTo).toBe(ann.user);
    expect(message.text).toContain(`Your game is saved, and you can go on <t:${clock.now / 1000 + 60}:R>`);
  }

  clock.now += 60_000;
  await expectPlayGoesOn(ann, board, 10);
});
