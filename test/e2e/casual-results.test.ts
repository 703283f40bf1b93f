import { describe, expect, test } from 'vitest';
import { LAST_DEAL } from '../../src/engine/index.ts';
import type { Message } from '../../src/playground/index.ts';
import { english } from '../../src/words/index.ts';
import { readControl, shownBy, writeControl } from '../support/controls.ts';
import { winningLine } from '../support/games.ts';
import { idOf, movesShown, type Player } from '../support/player.ts';
import { DAY, HOUR, startWorld } from '../support/world.ts';

const GIVE_UP = ['More', 'Give up', 'Yes, give up'];

async function deal(player: Player, number: number, moves = 0) {
  await player.run('settings', { autoplay: false });
  const board = await player.run('czarina', { deal: number });
  return player.move(board, winningLine('czarina', number).slice(0, moves));
}

const win = (player: Player, number: number) => deal(player, number, Infinity);

/** Starts from part of the way through a game that is over, as Try again does. */
function retry(player: Player, over: Message, moves: number) {
  const { game } = shownBy(idOf(over, 'Review'));
  const recording =
    game.mode === 'casual'
      ? `game_${game.player}_${game.id}`
      : `attempt_${(game as { server: string }).server}_2027-01-06`;
  return player.forge(over, `1:start:czarina:from.${recording}.${moves}.d:same`);
}

test('a late win by Retry adds to the streak', async () => {
  const { ann } = await startWorld();
  const over = await ann.press(await deal(ann, 3, 5), ...GIVE_UP);
  await win(ann, 2);
  await win(ann, 4);
  const retried = await retry(ann, over, 5);
  await ann.move(retried, winningLine('czarina', 3).slice(movesShown(retried)));
  expect((await ann.run('stats')).text).toMatch(/3 played · 3 won · 2 unassisted\n-# Streak 3 wins · best 3/);
});

describe('a deal that was left before its first move is not won unassisted after', () => {
  async function expectAssistedWin(player: Player) {
    const won = await player.move(await player.run('czarina'), winningLine('czarina', 2));
    expect(won.text).toContain('**You won** in 101 moves!');
    expect((await player.run('stats')).text).toContain('1 played · 1 won · 0 unassisted');
  }

  test('Can I still win?, Give up and Play this deal', async () => {
    const { ann } = await startWorld();
    await ann.press(
      await ann.settled(await ann.press(await deal(ann, 2), 'More', 'Can I still win?')),
      'Give up',
      'Yes, give up',
      'Play this deal',
    );
    await expectAssistedWin(ann);
  });

  test('a hint, another deal, and its number again', async () => {
    const { ann } = await startWorld();
    await ann.settled(await ann.press(await deal(ann, 2), 'Hint'));
    for (const number of [3, 2]) await ann.run('czarina', { deal: number });
    await expectAssistedWin(ann);
  });
});

describe('a challenge', () => {
  test('shows the result that was pressed, and says that it was assisted', async () => {
    const { ann, bob } = await startWorld();
    const first = await ann.press(await deal(ann, 2, 1), ...GIVE_UP);
    const second = await win(ann, 2);
    const begun = await bob.press(first, 'Play this deal', 'Draw');
    expect(begun.text).toContain(`To beat: Ann, ${/\d+\/52 home/.exec(first.text)![0]}.`);
    const resumed = await bob.press(second, 'Play this deal');
    expect(movesShown(resumed)).toBe(movesShown(begun));
    const toBeat = `To beat: Ann, won in 101 moves, assisted.`;
    expect(resumed.text).toContain(toBeat);
    expect((await bob.press(resumed, 'Draw')).text).toContain(toBeat);
  });

  test('never shows a game that has gone on since', async () => {
    const { ann, bob, join } = await startWorld();
    const over = await ann.press(await deal(ann, 2, 60), ...GIVE_UP);
    const home = /\d+\/52 home/.exec(over.text)![0];
    const restarted = await ann.forge(over, `${idOf(over, 'Review').replace('review', 'act')}:rewind.0`);
    expect(restarted.text).not.toContain(home);
    expect((await bob.press(over, 'Play this deal')).text).toContain(`To beat: Ann, ${home}.`);

    const id = idOf(over, 'Play this deal');
    const claimingAWin = id.replace(/(beat(?:\.\w+){3})\.\d+/, '$1.52');
    const { text } = await join('Cy').forge(over, claimingAWin);
    expect(text).toContain('#2 ');
    expect(text).not.toContain('To beat');
  });

  test('fits in a control’s id at its longest', () => {
    const [player, id] = ['9'.repeat(20), 'f'.repeat(10)];
    const control = {
      type: 'confirm',
      kind: 'zerline',
      request: { type: 'beat', deal: LAST_DEAL, player, id, home: 104, moves: 999_999, assisted: false },
      visibility: 'private',
      replacing: id,
    } as const;
    expect(writeControl(control).length).toBeLessThanOrEqual(100);
    expect(readControl(writeControl(control))).toEqual(control);
  });
});

test('someone else’s game cannot be tried again', async () => {
  const { ann, bob } = await startWorld();
  const over = await ann.press(await deal(ann, 3, 5), ...GIVE_UP);
  const note = await retry(bob, over, 5);
  expect([note.privateTo, note.text]).toEqual([bob.user, english.replay.refusals['not-yours']]);
});

test('Practice after a Retry starts at the deal, and neither asks before it takes the other’s place', async () => {
  const { ann, clock, stockDailies } = await startWorld();
  await stockDailies('czarina', 2);
  await ann.run('settings', { autoplay: false });
  const line = winningLine('czarina', 2);
  const played = await ann.move(await ann.run('daily', { game: 'czarina' }), line.slice(0, 5));
  const over = await ann.press(played, 'End', 'Yes, end it');
  await ann.followUp();
  clock.now += DAY + 2 * HOUR;
  expect(movesShown(await retry(ann, over, 5))).toBe(5);
  const practice = await ann.press(over, 'Practice');
  expect(movesShown(practice)).toBe(0);
  await ann.move(practice, line.slice(0, 2));
  expect(movesShown(await ann.press(over, 'Practice'))).toBe(2);

  await ann.move(await retry(ann, over, 5), line.slice(5, 6));
  expect(movesShown(await ann.press(over, 'Practice'))).toBe(0);
});
