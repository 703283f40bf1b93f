import { setEnvironmentData } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { idOf, movesShown, until } from '../support/player.ts';
import { startWorld } from '../support/world.ts';
import { drawnOnce, expectPlayGoesOn } from './scene.ts';

const FATES = ['wait', 'work', 'exit', 'throw', 'run out of memory'] as const;

/** Longer than a test may last, so that whatever ends a job, it is not the clock. */
const NEVER_MS = 3_600_000;

/** A world in which Ann has asked for a hint, and the worker has her job and waits to be told its fate. */
async function startWithHintPending() {
  const [fate, jobs] = [0, 0].map(() => new Int32Array(new SharedArrayBuffer(4))) as [Int32Array, Int32Array];
  setEnvironmentData('trouble', { fate, jobs, FATES });
  const workerFile = new URL('./troubled-worker.js', import.meta.url);
  const world = await startWorld({
    bot: { solver: { workerFile, timeoutMs: NEVER_MS } },
    discord: { afterDeferralMs: NEVER_MS },
  });
  const { ann, discord } = world;
  const board = await drawnOnce(ann);
  const hinting = discord.press(ann.user, board, idOf(board, 'Hint'));
  await until(() => Atomics.load(jobs, 0) > 0);
  const decide = (chosen: (typeof FATES)[number]) => {
    Atomics.store(fate, 0, FATES.indexOf(chosen));
    Atomics.notify(fate, 0);
  };
  const deferrals = () =>
    discord.requests.filter(({ body }) => (body as { type?: number } | undefined)?.type === 6);
  return { ...world, board, hinting, decide, deferrals };
}

test.each(['exit', 'throw', 'run out of memory'] as const)(
  'should a worker %s during a hint, moves go on, the player is told and the next hint works',
  async (fate) => {
    const { ann, bob, board, hinting, decide, logs } = await startWithHintPending();
    const drawn = await ann.press(board, 'Draw');
    expect([movesShown(drawn), movesShown(await drawnOnce(bob))]).toEqual([2, 1]);
    decide(fate);
    const { message } = await hinting;
    expect([message.privateTo, message.text]).toEqual([ann.user, expect.stringContaining('couldn’t finish')]);
    expect(logs.join()).toContain('A solver worker crashed');
    if (fate === 'run out of memory') expect(logs.join()).toContain('ERR_WORKER_OUT_OF_MEMORY');

    decide('work');
    const hinted = await ann.press(drawn, 'Hint');
    expect(hinted.text).toContain('★');
    await expectPlayGoesOn(ann, await ann.run('zerline'), 2);
  },
);

test('a slow hint gives one deferral, then edits the board, in spite of trouble with the edit', async () => {
  const { discord, board, hinting, decide, deferrals } = await startWithHintPending();
  await until(() => deferrals().length > 0);
  discord.inject({ route: 'editReply', status: 429 });
  discord.inject({ route: 'editReply', status: 500, answer: 'closed' });
  decide('work');
  const { callback, messages } = await hinting;
  expect([callback, deferrals().length]).toEqual(['deferUpdate', 1]);
  expect(messages.map(({ id, text, pictures }) => [id, text.includes('★'), pictures.length])).toEqual([
    [board.id, true, 1],
  ]);
});

test('a slow hint never paints over a move made meanwhile', async () => {
  const { ann, board, hinting, decide, deferrals } = await startWithHintPending();
  await until(() => deferrals().length > 0);
  await ann.press(board, 'Draw');
  decide('work');
  const { message } = await hinting;
  expect(message.text).not.toContain('★');
  await expectPlayGoesOn(ann, message, 2);
});

test('a slow hint whose board is deleted meanwhile ends in a private note', async () => {
  const { ann, discord, board, hinting, decide, deferrals } = await startWithHintPending();
  await until(() => deferrals().length > 0);
  discord.deleteMessage(board);
  decide('work');
  await until(() => discord.rejections.length > 0);
  expect(discord.rejections.splice(0).map(({ code }) => code)).toEqual([10008]);
  const { message } = await hinting;
  expect([message.privateTo, message.text]).toEqual([ann.user, expect.stringContaining('has been deleted')]);
});

test('stopping does not wait for a hint that never comes, and tells the player', async () => {
  const { ann, bot, hinting } = await startWithHintPending();
  await bot.stop();
  const { message } = await hinting;
  expect([message.privateTo, message.text]).toEqual([ann.user, expect.stringContaining('couldn’t finish')]);
});
