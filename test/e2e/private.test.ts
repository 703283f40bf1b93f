import { expect, test } from 'vitest';
import { movesShown } from '../support/player.ts';
import { startWorld } from '../support/world.ts';

test('with private on, no press on an old public board changes it', async () => {
  const { ann, bob, discord, channel, bot } = await startWorld();
  const puzzle = await ann.run('puzzle');
  const game = await ann.press(await ann.run('czarina', { deal: 2 }), 'Draw');
  const over = await ann.press(
    await ann.run('zerline', { deal: 2 }),
    'Draw',
    'More',
    'Give up',
    'Yes, give up',
  );
  await ann.run('settings', { private: true });
  await ann.run('puzzle', { level: 2 });
  await bot.idle();
  const seenByBob = () => discord.messagesIn(channel, bob.user).map(({ text, pictures }) => [text, pictures]);
  const before = seenByBob();
  for (const [message, label] of [
    [puzzle, 'Hint'],
    [game, 'Draw'],
    [over, 'Back to where you could win'],
  ] as const) {
    const answer = await ann.settled(await ann.press(message, label));
    expect([answer.privateTo, answer.pictures.length], label).toEqual([ann.user, 1]);
  }
  await bot.idle();
  expect(seenByBob()).toEqual(before);
});

test('a game is played where it was last asked for, whatever the setting', async () => {
  const { ann } = await startWorld();
  await ann.run('settings', { private: true });
  const open = await ann.run('czarina', { deal: 2, private: false });
  const drawn = await ann.press(open, 'Draw');
  expect([drawn.id, drawn.privateTo, movesShown(drawn)]).toEqual([open.id, undefined, 1]);
  await ann.run('czarina');
  expect((await ann.press(drawn, 'Draw')).privateTo).toBe(ann.user);

  await ann.run('settings', { private: false });
  const shown = await ann.run('zerline', { deal: 2 });
  await ann.run('zerline', { private: true });
  expect((await ann.press(shown, 'Draw')).privateTo).toBe(ann.user);
});

test('a private player’s statistics are theirs alone', async () => {
  const { ann, bob } = await startWorld();
  await ann.press(await ann.run('czarina', { deal: 2 }), 'Draw');
  expect((await bob.run('stats', { player: ann.user })).text).toContain('1 played');
  await ann.run('settings', { private: true });
  const refused = await bob.run('stats', { player: ann.user });
  expect([refused.text, refused.privateTo]).toEqual(['Ann keeps their record private.', bob.user]);
  expect((await ann.run('stats', { player: ann.user })).text).toContain('1 played');
});
