import { expect, test } from 'vitest';
import { referenceLine, winningLine } from '../support/games.ts';
import type { Player } from '../support/player.ts';
import { DAY, dump, startWorld } from '../support/world.ts';

async function win(player: Player, deal: number) {
  await player.run('settings', { autoplay: false });
  return player.move(await player.run('czarina', { deal }), winningLine('czarina', deal));
}

const record = async (player: Player) =>
  /Czarina\n\*\*Games:\*\* (.*\n.*)/.exec((await player.run('stats')).text)![1];

test('each game counts once, and a deal won before counts no more', async () => {
  const { ann, bob } = await startWorld();
  const fewest = Math.min(winningLine('czarina', 2).length, winningLine('czarina', 3).length);
  await win(ann, 2);
  await win(ann, 3);
  const twoWins = `2 played · 2 won · 2 unassisted\n-# Streak 2 wins · best 2 · fewest moves ${fewest}`;
  expect(await record(ann)).toBe(twoWins);
  await win(ann, 2);
  expect(await record(ann)).toBe(twoWins);

  const lost = await ann.move(await ann.run('czarina', { deal: 32000 }), referenceLine('czarina', 32000));
  expect(await record(ann)).toMatch(/^3 played · 2 won.*Streak 0 wins · best 2/s);
  await ann.press(lost, 'Undo', 'More', 'Restart', 'Yes, restart', 'Draw', 'More', 'Give up', 'Yes, give up');
  expect(await record(ann)).toMatch(/^3 played · 2 won/);

  const undone = await ann.press(await ann.run('czarina', { deal: 4 }), 'Draw', 'Undo');
  await ann.move(undone, winningLine('czarina', 4));
  expect(await record(ann)).toMatch(/^4 played · 3 won · 2 unassisted\n-# Streak 1 win · best 2/);
  expect((await bob.run('stats', { player: ann.user })).text).toContain('4 played');
  expect(await record(bob)).toMatch(/^none yet/);
});

test('anyone can play a finished game’s deal next week, and the results are set side by side', async () => {
  const world = await startWorld();
  const { ann, bob, join, clock, redis } = world;
  const won = await win(ann, 2);
  clock.now += 7 * DAY;
  const challenge = await bob.press(won, 'Play this deal');
  expect(challenge.text).toMatch(/Bob.* · \*\*Czarina\*\* #2\s.*To beat: Ann, won in 101 moves/s);
  const ended = await bob.press(challenge, 'Q♣ ↑', 'More', 'Give up', 'Yes, give up');
  expect(ended.text).toContain('> \\*\\*Bob\\*\\* \\@everyone 2/52 home\n> Ann won in 101 moves 🏆');
  expect(ended.pinged.users).toEqual([]);

  // Deleting her data takes her result out of his game too, and her button still deals the cards.
  await ann.press(await ann.run('privacy'), 'Delete my data', 'Yes, delete it all');
  expect(JSON.stringify(await dump(world))).not.toContain(ann.user.id);
  expect(await redis.keys(`*${bob.user.id}}:game:*`)).toHaveLength(1);
  expect((await join('Cy').press(won, 'Play this deal')).text).toContain('#2 ');
});

test('a challenger who deletes their data leaves no trace with the player they challenged', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const over = await ann.press(await ann.run('czarina', { deal: 2 }), 'More', 'Give up', 'Yes, give up');
  await bob.press(over, 'Play this deal');
  await bob.press(await bob.run('privacy'), 'Delete my data', 'Yes, delete it all');
  expect(JSON.stringify(await dump(world))).not.toContain(bob.user.id);
});
