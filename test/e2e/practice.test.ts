import { describe, expect, test } from 'vitest';
import { readMoves } from '../../src/engine/index.ts';
import type { Message } from '../../src/playground/index.ts';
import { DEAD_ZERLINE } from '../solver/positions.ts';
import { move, referenceLine, winningLine } from '../support/games.ts';
import { labelsOf, movesShown, type Player, until } from '../support/player.ts';
import { DAY, startWorld } from '../support/world.ts';

const BACK = 'Back to where you could win';
const WATCH = 'Watch it won';
/** With the stock gone, the last move of this line throws a won game away. */
const BLUNDER = [...winningLine('czarina', 5).slice(0, 83), move('w1')];

const giveUp = (player: Player, board: Message) => player.press(board, 'More', 'Give up', 'Yes, give up');

async function play(player: Player, deal: number, moves = Infinity) {
  await player.run('settings', { autoplay: false });
  return player.move(await player.run('czarina', { deal }), winningLine('czarina', deal).slice(0, moves));
}

const finish = (player: Player, board: Message, deal: number) =>
  player.move(board, winningLine('czarina', deal).slice(movesShown(board)));

const casualStats = async (player: Player) => (await player.run('stats')).text;

describe('practice', () => {
  test('leaves the game in progress and its streak alone, looks like practice, and leads back', async () => {
    const { ann } = await startWorld();
    const won = await play(ann, 2);
    const own = await play(ann, 3, 4);
    const practice = await ann.press(won, 'Replay', 'Ahead 10', 'Play on from here');
    const more = await ann.press(await ann.press(practice, 'Draw'), 'More');
    for (const board of [practice, more]) expect(board.text).toMatch(/Czarina\*\* practice, #2.*Practice/s);
    expect(labelsOf(more)).not.toContain('New deal');
    const back = await ann.press(more, 'My game');
    expect([back.text.includes('#3'), movesShown(back)]).toEqual([true, 4]);
    expect(movesShown(await ann.press(own, 'Draw'))).toBe(5);
    expect(await casualStats(ann)).toMatch(/2 played · 1 won.*Streak 1 win/s);
  });

  test('that wins a lost game after New deal makes a streak of three', async () => {
    const { ann } = await startWorld();
    for (const deal of [2, 4]) await play(ann, deal);
    const over = await giveUp(ann, await play(ann, 3, 5));
    await ann.press(over, 'New deal');
    const again = await ann.press(over, BACK);
    expect(again.text).toContain('practice, #3');
    const won = await finish(ann, again, 3);
    expect(labelsOf(won)).toContain('My game');
    expect(await casualStats(ann)).toMatch(/3 played · 3 won · 2 unassisted\n-# Streak 3 wins · best 3/);
  });

  test('and the game that it tries again are won only once between them', async () => {
    const { ann } = await startWorld();
    const over = await giveUp(ann, await play(ann, 3, 5));
    const own = await play(ann, 3, 1);
    await finish(ann, await ann.press(over, BACK), 3);
    await finish(ann, own, 3);
    expect(await casualStats(ann)).toContain('2 played · 1 won');
  });
});

describe('nobody is asked to discard', () => {
  test('a game with no move in it', async () => {
    const { ann } = await startWorld();
    await ann.run('czarina', { deal: 2 });
    const next = await ann.run('czarina', { deal: 3 });
    expect(next.text).toContain('#3');
    expect((await ann.press(next, 'More', 'New deal')).text).toMatch(/0 moves/);
    await ann.press(await ann.run('czarina'), 'Draw');
    expect((await ann.run('czarina', { deal: 4 })).text).toContain('Discard it');
  });

  test('a game at a dead end, whose board offers the ways on', async () => {
    const { ann, discord } = await startWorld();
    await ann.run('settings', { autoplay: false });
    const last = await ann.move(await ann.run('zerline', { deal: 77 }), readMoves(DEAD_ZERLINE[77]));
    await until(() => discord.latest(last)!.text.includes('Dead end'));
    expect(labelsOf(discord.latest(last)!)).toEqual(expect.arrayContaining([BACK, WATCH]));
    expect((await ann.run('zerline', { deal: 2 })).text).toContain('#2');
  });
});

describe.each(['picture', 'text'])('on the %s board, More repeats no button', (board) => {
  const timesOffered = (message: Message, label: string) =>
    labelsOf(message).filter((each) => each === label).length;

  test('of lost practice', async () => {
    const { ann } = await startWorld();
    await ann.run('settings', { autoplay: false, board });
    const over = await giveUp(ann, await ann.press(await ann.run('czarina', { deal: 32000 }), 'Draw'));
    const practice = await ann.press(over, 'Replay', 'Play on from here');
    const lost = await ann.move(practice, referenceLine('czarina', 32000));
    expect(timesOffered(await ann.press(lost, 'More'), 'My game')).toBe(1);
  });

  test('of a dead end', async () => {
    const { ann, discord } = await startWorld();
    await ann.run('settings', { autoplay: false, board });
    const last = await ann.move(await ann.run('zerline', { deal: 77 }), readMoves(DEAD_ZERLINE[77]));
    await until(() => discord.latest(last)!.text.includes('Dead end'));
    expect(timesOffered(await ann.press(discord.latest(last)!, 'More'), 'New deal')).toBe(1);
  });
});

describe('a loss leads', () => {
  test('back to the last table that could be won, and to a win on the same cards', async () => {
    const { ann, bob } = await startWorld();
    await ann.run('settings', { autoplay: false });
    const over = await giveUp(ann, await ann.move(await ann.run('czarina', { deal: 5 }), BLUNDER));
    expect((await bob.press(over, WATCH)).text).toContain('Only its player');
    const win = await ann.press(over, WATCH);
    expect(win.text).toMatch(/#5 · a winning line/);
    expect((await ann.choose(win, win.menus[0]!.options.at(-1)!.value)).text).toContain('52/52 home');
    const back = await ann.press(over, BACK);
    expect([back.id, movesShown(back)]).toEqual([over.id, 83]);
    expect(labelsOf(back)).toContain('Do ★');
  });

  test('on from a daily only once its deal is open', async () => {
    const { ann, clock, stockDailies } = await startWorld();
    await stockDailies('czarina', 5);
    await ann.run('settings', { autoplay: false });
    const over = await ann.press(
      await ann.move(await ann.run('daily', { game: 'czarina' }), BLUNDER),
      'End',
      'Yes, end it',
    );
    for (const label of [BACK, WATCH]) expect((await ann.press(over, label)).pictures, label).toEqual([]);
    clock.now += DAY;
    expect((await ann.press(over, WATCH)).text).toContain('the par line');
    const practice = await ann.press(over, BACK);
    expect([practice.text.includes('practice'), movesShown(practice)]).toEqual([true, 83]);
  });
});

test('a win is told with par, the help that it took, and whether it is a first or a best', async () => {
  const { ann } = await startWorld();
  const [long, short] = [2, 3].sort(
    (a, b) => winningLine('czarina', b).length - winningLine('czarina', a).length,
  );
  expect((await play(ann, long!)).text).toMatch(
    /unassisted!\n(Par is \d+|No par: [^.]+)\.\n🎉 Your first Czarina win!/,
  );
  const hinted = await ann.settled(await ann.press(await play(ann, short!, 2), 'Undo', 'Hint'));
  expect((await finish(ann, hinted, short!)).text).toMatch(
    /Help used: 1 hint and 1 step back\.\n🏅 Your shortest/,
  );
});

test('a way back that only a look at the stock finds says so, and Can I still win? follows it', async () => {
  const { ann } = await startWorld();
  await ann.run('settings', { autoplay: false });
  // The hints lose this deal.
  const over = await giveUp(ann, await ann.press(await ann.run('czarina', { deal: 5 }), 'Draw'));
  const back = await ann.settled(await ann.press(over, BACK));
  expect(back.text).toContain('hints may miss it');
  const asked = await ann.settled(await ann.press(back, /^Do/, 'More', 'Can I still win?'));
  expect(asked.text).toContain('Yes, you can win');
});
