import { setEnvironmentData } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { movesShown, until } from '../support/player.ts';
import { startWorld } from '../support/world.ts';
import { drawnOnce, expectPlayGoesOn } from './scene.ts';

const FATES = ['wait', 'work', 'exit', 'throw', 'run out of memory'] as const;

/** Longer than a test may last, so that whatever ends a job, it is not the clock. */
const NEVER_MS = 3_600_000;

/** A world in which Ann's board says that her hint has begun, and the worker waits to be told the job's fate. */
async function startWithHintPending() {
  const [fate, jobs] = [0, 0].map(() => new Int32Array(new SharedArrayBuffer(4))) as [Int32Array, Int32Array];
  setEnvironmentData('trouble', { fate, jobs, FATES });
  const workerFile = new URL('./troubled-worker.js', import.meta.url);
  const world = await startWorld({
    bot: { solver: { workerFile, timeoutMs: NEVER_MS } },
    discord: { afterDeferralMs: NEVER_MS },
  });
  const { ann, discord, channel } = world;
  const board = await ann.press(await drawnOnce(ann), 'Hint');
  const { messages: answers } = ann.last;
  expect(board.text).toContain('⏳');
  await until(() => Atomics.load(jobs, 0) > 0);
  const decide = (chosen: (typeof FATES)[number]) => {
    Atomics.store(fate, 0, FATES.indexOf(chosen));
    Atomics.notify(fate, 0);
  };
  const shown = () => discord.messagesIn(channel).find(({ id }) => id === board.id)!;
  const notes = () => answers.filter(({ privateTo }) => privateTo === ann.user).map(({ text }) => text);
  return { ...world, board, decide, shown, notes };
}

const COULD_NOT_FINISH = [expect.stringContaining('couldn’t finish')];

test.each(['exit', 'throw', 'run out of memory'] as const)(
  'should a worker %s during a hint, moves go on, the player is told and the next hint works',
  async (fate) => {
    const { ann, bob, board, decide, shown, notes, logs } = await startWithHintPending();
    const drawn = await ann.press(board, 'Draw');
    expect([movesShown(drawn), movesShown(await drawnOnce(bob))]).toEqual([2, 1]);
    decide(fate);
    await until(() => notes().length > 0);
    expect([notes(), movesShown(shown())]).toEqual([COULD_NOT_FINISH, 2]);
    expect(logs.join()).toContain('A solver worker crashed');
    if (fate === 'run out of memory') expect(logs.join()).toContain('ERR_WORKER_OUT_OF_MEMORY');

    decide('work');
    const hinted = await ann.settled(await ann.press(drawn, 'Hint'));
    expect(hinted.text).toContain('★');
    await expectPlayGoesOn(ann, await ann.run('zerline'), 2);
  },
);

test('a board stops saying that a hint has begun once the hint has failed', async () => {
  const { decide, shown, notes } = await startWithHintPending();
  decide('throw');
  await until(() => notes().length > 0);
  expect(notes()).toEqual(COULD_NOT_FINISH);
  expect(shown().text).not.toMatch(/⏳|★/);
});

test('a slow hint edits the board that said it had begun, in spite of trouble with the edit', async () => {
  const { ann, discord, channel, board, decide, notes } = await startWithHintPending();
  discord.inject({ route: 'editReply', status: 429 });
  discord.inject({ route: 'editReply', status: 500, answer: 'closed' });
  decide('work');
  const { text, pictures } = await ann.settled(board);
  expect([text.includes('★'), pictures.length, notes()]).toEqual([true, 1, []]);
  expect(discord.messagesIn(channel).map(({ id }) => id)).toEqual([board.id]);
});

test('a slow hint never paints over a move made meanwhile', async () => {
  const { ann, bot, board, decide, shown, notes } = await startWithHintPending();
  const drawn = await ann.press(board, 'Draw');
  decide('work');
  // Stopping waits for every answer that can still be finished.
  await bot.stop();
  expect([shown().text, notes()]).toEqual([drawn.text, []]);
});

test('a slow hint never brings back a board whose game has gone on elsewhere', async () => {
  const { ann, bot, decide, shown } = await startWithHintPending();
  await ann.press(await ann.run('zerline'), 'Draw');
  decide('work');
  await bot.stop();
  expect(shown().text).toContain('moved to a newer board');
});

test('a slow hint whose board is deleted meanwhile posts nothing, and the game goes on', async () => {
  const { ann, bot, discord, board, decide, notes, logs } = await startWithHintPending();
  discord.deleteMessage(board);
  decide('work');
  await until(() => discord.rejections.length > 0);
  await expectPlayGoesOn(ann, await ann.run('zerline'), 1);
  await bot.stop();
  // The hint's edit, and the one that points the old board to the new.
  expect(discord.rejections.splice(0).map(({ code }) => code)).toEqual([10008, 10008]);
  expect(notes()).toEqual([]);
  expect(logs.join()).not.toContain('Could not');
});

test('stopping does not wait for a hint that never comes, and tells the player', async () => {
  const { bot, shown, notes } = await startWithHintPending();
  await bot.stop();
  await until(() => notes().length > 0);
  expect(notes()).toEqual(COULD_NOT_FINISH);
  expect(shown().text).not.toContain('⏳');
});
