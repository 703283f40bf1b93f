import { expect, test } from 'vitest';
import { idOf, movesShown } from '../support/player.ts';
import { HOUR, startWorld } from '../support/world.ts';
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

test('a crowd too large to answer in time is deferred, and each then gets their own board', async () => {
  // The deadline is widened because this one process also plays Discord's part for all of them.
  const { discord, channel } = await startWorld({
    discord: { acknowledgeMs: 30_000, afterDeferralMs: 30_000 },
  });
  const users = Array.from({ length: 200 }, () => discord.addUser({ name: 'One of many' }));
  const answers = await Promise.all(
    users.map((user) => discord.command(user, channel, 'czarina', { deal: 2, private: true })),
  );
  expect(answers.filter(({ callback }) => callback === 'deferReply').length).toBeGreaterThanOrEqual(128);
  expect(answers.map(({ message }) => message.privateTo)).toEqual(users);
  expect(answers.map(({ message }) => message.pictures.length)).toEqual(Array(200).fill(1));
  expect(discord.requests.filter(({ route }) => route === 'callback')).toHaveLength(200);
});

test('a clock that is set back an hour locks nobody out', async () => {
  const { ann, clock } = await startWorld({ bot: { pressesPerMinute: 4 } });
  let board = await drawnOnce(ann);
  clock.now -= HOUR;
  for (let press = 0; press < 8; press++) {
    board = await ann.press(board, 'Draw');
    clock.now += 20_000;
  }
  expect(movesShown(board)).toBe(9);
});

test('past the waiting room’s limit, people are told so and nothing is dealt for them', async () => {
  const { discord, channel, redis } = await startWorld({ bot: { mostWaiting: 5 } });
  const users = Array.from({ length: 30 }, () => discord.addUser({ name: 'One of many' }));
  const answers = await Promise.all(
    users.map((user) => discord.command(user, channel, 'czarina', { deal: 2 })),
  );
  const refused = answers.filter(({ message }) => message.pictures.length === 0);
  expect(refused.length).toBeGreaterThan(0);
  for (const { message } of refused) {
    expect(message.text).toContain('try again in a minute');
    expect(message.privateTo).toBeDefined();
  }
  expect(await redis.keys('*:game:*')).toHaveLength(users.length - refused.length);
  const again = await discord.command(refused[0]!.message.privateTo!, channel, 'czarina', { deal: 2 });
  expect(movesShown(again.message)).toBe(0);
});
