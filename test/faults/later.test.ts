import { expect, test } from 'vitest';
import { commands } from '../../commands/index.ts';
import { type Answer, inPlace, note, textMessage } from '../../src/discord/kit/answer.ts';
import type { Command } from '../../src/discord/kit/command.ts';
import { StoreUnavailable } from '../../src/play/index.ts';
import { movesShown, until } from '../support/player.ts';
import { startWorld } from '../support/world.ts';

function gate<Value>() {
  let open!: (value: Value) => void;
  const opened = new Promise<Value>((resolve) => (open = resolve));
  return { open, opened };
}

/** A world in which /zerline has slow work left after its board, which the test finishes. */
async function withSlowZerline({ ready = Promise.resolve(), mostWaiting = 10 } = {}) {
  const work = gate<Answer | Error>();
  const later = () =>
    work.opened.then((result) => (result instanceof Error ? Promise.reject(result) : result));
  const slowed = (command: Command): Command => ({
    ...command,
    async run(visit, options) {
      await ready;
      return { ...(await command.run(visit, options)), later };
    },
  });
  const all = commands.map((command) => (command.name === 'zerline' ? slowed(command) : command));
  return { ...(await startWorld({ bot: { commands: all, mostWaiting } })), finish: work.open };
}

const FOUND = inPlace(textMessage('Found it'), ...note('And more').replies);

test('slow work edits the reply it follows, and keeps nobody waiting', async () => {
  const { ann, bob, discord, finish } = await withSlowZerline({ mostWaiting: 1 });
  const board = await ann.run('zerline', { deal: 7 });
  expect(movesShown(await bob.run('czarina', { deal: 2 }))).toBe(0);
  finish(FOUND);
  await until(() => ann.last.messages.length === 3);
  expect(discord.latest(board)!.text).toBe('Found it');
  expect(ann.last.messages[2]).toMatchObject({ text: 'And more', privateTo: ann.user });
});

test('after a deferral, it edits the public board that followed', async () => {
  const ready = gate<undefined>();
  const { ann, discord, channel, finish } = await withSlowZerline({ ready: ready.opened });
  const running = ann.run('zerline', { deal: 7 });
  await until(() => discord.requests.some(({ route }) => route === 'callback'));
  ready.open(undefined);
  await running;
  finish(FOUND);
  await until(() => ann.last.messages.at(-1)!.text === 'And more');
  expect(discord.messagesIn(channel).map(({ text }) => text)).toEqual(['Found it']);
});

test('it never replaces what a newer press put there', async () => {
  const { ann, discord, finish } = await withSlowZerline();
  const board = await ann.run('zerline', { deal: 7 });
  const { messages } = ann.last;
  await ann.press(board, 'Draw');
  finish(FOUND);
  await until(() => messages.length > 1);
  expect(messages[1]!.text).toBe('And more');
  expect(movesShown(discord.latest(board)!)).toBe(1);
});

test('its failure is logged and explained', async () => {
  const { ann, logs, finish } = await withSlowZerline();
  await ann.run('zerline', { deal: 7 });
  finish(new StoreUnavailable('Connection is closed'));
  expect((await ann.followUp()).text).toContain('can’t reach my storage');
  expect(logs.join()).toContain('Connection is closed');
});

test('a stop waits for it', async () => {
  const { ann, bot, discord, finish } = await withSlowZerline();
  const board = await ann.run('zerline', { deal: 7 });
  const stopping = bot.stop();
  await until(() => discord.gateway.connectedShards.length === 0);
  finish(FOUND);
  await stopping;
  expect(discord.latest(board)!.text).toBe('Found it');
});

test('a stop drops work that never ends', async () => {
  const { ann, bot, discord } = await withSlowZerline();
  const board = await ann.run('zerline', { deal: 7 });
  await bot.stop();
  expect(discord.latest(board)).toBe(board);
});
