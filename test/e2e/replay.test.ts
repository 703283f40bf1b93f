import { expect, test } from 'vitest';
import type { Message } from '../../src/playground/index.ts';
import { winningLine } from '../support/games.ts';
import { buttonOf, idOf, labelsOf, movesShown, plain, type Player } from '../support/player.ts';
import { HOUR, startWorld } from '../support/world.ts';

const giveUp = (player: Player, board: Message) => player.press(board, 'More', 'Give up', 'Yes, give up');

test('a finished game is stepped through privately, and played on from any point as practice', async () => {
  const { ann, bot } = await startWorld();
  await ann.run('settings', { autoplay: false });
  const line = winningLine('zerline', 2).slice(0, 25);
  const over = await giveUp(ann, await ann.move(await ann.run('zerline', { deal: 2 }), line));
  const start = await ann.press(over, 'Replay');
  expect([start.privateTo, buttonOf(start, 'Previous move').disabled]).toEqual([ann.user, true]);
  expect(start.text).toContain('Move 0 of 25');

  const first = await ann.press(start, 'Next move');
  expect([first.id, plain(first.text)]).toEqual([
    start.id,
    expect.stringMatching(/Move 1 of 25.*\n.+ · From pile \d to /),
  ]);
  expect(first.pictures[0]!.file.bytes).not.toEqual(start.pictures[0]!.file.bytes);
  expect((await ann.press(first, 'Ahead 10', 'Ahead 10', 'Ahead 10', 'Previous move')).text).toContain(
    'Move 24 of 25',
  );
  const twenty = await ann.choose(
    first,
    first.menus[0]!.options.find(({ label }) => label === 'Move 20')!.value,
  );

  // The first brings the game's accuracy in late.
  await ann.run('stats');
  await bot.idle();
  const before = (await ann.run('stats')).text;
  const practice = await ann.press(twenty, 'Play on from here');
  expect([movesShown(practice), practice.text]).toEqual([
    20,
    expect.stringContaining('Practice from move 20'),
  ]);
  expect((await ann.move(practice, winningLine('zerline', 2).slice(20))).text).toContain('You won');
  expect((await ann.run('stats')).text).toBe(before);
});

test('a challenge’s two games open to both players once both are over, and to nobody else', async () => {
  const { ann, bob, join } = await startWorld();
  const anns = await giveUp(ann, await ann.press(await ann.run('czarina', { deal: 1 }), 'Draw', 'Draw'));
  expect((await bob.press(anns, 'Replay')).text).toContain('Only its player');
  const live = await bob.press(await bob.press(anns, 'Play this deal'), 'Draw');
  const id = /casual\.\d+\.(\w+)/.exec(idOf(live, 'Draw'))![1]!;
  expect((await bob.forge(live, `1:replay:czarina:rival_${bob.user.id}_${id}:0`)).text).toContain(
    'once both games are',
  );

  const bobs = await giveUp(bob, live);
  expect((await bob.press(bobs, 'Replay', 'Their game')).text).toContain('their game\nMove 0 of 2');
  expect((await ann.press(bobs, 'Replay')).text).toContain('their game\nMove 0 of 1');
  expect((await ann.press(bobs, 'Replay', 'My game')).text).toContain('your game\nMove 0 of 2');
  expect((await join('Cy').press(bobs, 'Replay')).text).toContain('Only its player');
});

test('a daily’s par line and its winner’s game open after the last hour, in that server alone', async () => {
  const { ann, bob, clock, discord, stockDailies } = await startWorld();
  await stockDailies('czarina', 2);
  const attempt = async (player: Player, moves: string) =>
    player.press(
      await player.move(await player.run('daily', { game: 'czarina' }), moves),
      'End',
      'Yes, end it',
    );
  await attempt(ann, '1f 1f d');
  await ann.followUp();
  const over = await attempt(bob, 'd');
  await bob.followUp();
  expect((await bob.press(over, 'Replay')).text).toContain('open <t:');

  clock.now += 13 * HOUR;
  const par = await bob.press(over, 'Watch it won');
  expect(par.text).toContain('the par line\nMove 0 of 101');
  expect(labelsOf(par)).toEqual(expect.arrayContaining(['My game', 'Winner’s game']));
  const winner = await bob.press(par, 'Winner’s game', 'Ahead 10');
  expect(winner.text).toContain('the winner, Ann\nMove 3 of 3');

  const abroad = bob.in(discord.addServer({ name: 'Opera' }).addChannel({ name: 'foyer' }));
  for (const label of ['Previous move', 'Play on from here'])
    expect((await abroad.forge(await abroad.run('rules'), idOf(winner, label))).text).toContain(
      'don’t recognise',
    );
  expect((await bob.press(winner, 'Play on from here')).text).toMatch(/practice, 6 Jan.* 3 moves/s);
});
