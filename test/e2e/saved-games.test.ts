import { describe, expect, test } from 'vitest';
import { definitions } from '../../commands/index.ts';
import { idOf, labelsOf, movesShown } from '../support/player.ts';
import { DAY, dump, startWorld, type World } from '../support/world.ts';

const gameKey = async ({ redis }: World) => (await redis.keys('*:game:*'))[0]!;

async function editGame(world: World, change: object) {
  const key = await gameKey(world);
  await world.redis.set(key, JSON.stringify({ ...JSON.parse((await world.redis.get(key))!), ...change }));
}

test('a board works next week, after a restart, with the commands not registered twice', async () => {
  const world = await startWorld();
  const { ann, discord, clock } = world;
  expect(
    discord
      .registeredCommands()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(definitions.map(({ name }) => name).sort());
  expect(world.bot.invite).toContain(`client_id=${discord.bot.id}`);
  const board = await ann.press(await ann.run('zerline', { deal: 7 }), 'Draw');
  await world.bot.stop();
  clock.now += 7 * DAY;
  await world.startBot();
  expect(movesShown(await ann.press(board, 'Draw'))).toBe(2);
  expect(discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
});

test('with a server id, commands are registered there, once', async () => {
  const { discord, server, bot, startBot } = await startWorld();
  await bot.stop();
  await (await startBot({ guildId: server.id })).stop();
  await startBot({ guildId: server.id });
  expect(discord.registeredCommands(server)).toHaveLength(definitions.length);
  expect(
    discord.requests.filter(({ method, path }) => method === 'PUT' && path.includes(server.id)),
  ).toHaveLength(1);
});

test('twenty presses at once, over two processes, make one move and all get an answer', async () => {
  const { ann, discord, startBot } = await startWorld({ discord: { sharedShards: 'alternate' } });
  await startBot();
  const board = await ann.run('zerline', { deal: 7 });
  // From the menu, since a button's quick repeats are passed over before they could race.
  const { custom_id: id, options } = board.menus[0]!;
  const { value } = options.find(({ value }) => value.endsWith(':d'))!;
  const answers = await Promise.all(
    Array.from({ length: 20 }, () => discord.choose(ann.user, board, id, value, { forged: true })),
  );
  expect(answers.map(({ message }) => movesShown(message))).toEqual(Array(20).fill(1));
  expect(answers.filter(({ message }) => message.text.includes('out of date'))).toHaveLength(19);
  expect((await ann.run('stats')).text).toContain('1 played');
});

test('twenty commands at once deal one game', async () => {
  const world = await startWorld();
  const boards = await Promise.all(Array.from({ length: 20 }, () => world.ann.run('czarina')));
  expect(new Set(boards.map(({ text }) => text)).size).toBe(1);
  expect(await world.redis.keys('*:game:*')).toHaveLength(1);
});

test('someone else’s press changes nothing, and offers them a game', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const board = await ann.run('zerline', { deal: 7 });
  const before = await dump(world);
  const note = await bob.press(board, 'Draw');
  expect(note.privateTo).toBe(bob.user);
  expect(await dump(world)).toEqual(before);
  const own = await bob.press(note, 'Start my own');
  expect(own.text).toContain(String.raw`\*\*Bob\*\* \@everyone · **Zerline**`);
  expect(own.privateTo).toBeUndefined();
});

test('an idle game is kept 90 days and a finished one 30; after that its board says so', async () => {
  const world = await startWorld();
  const { ann, redis } = world;
  const daysLeft = async () => Math.round((await redis.pttl(await gameKey(world))) / DAY);
  const board = await ann.press(await ann.run('czarina', { deal: 2 }), 'Draw');
  expect(await daysLeft()).toBe(90);
  await ann.press(board, 'More', 'Give up', 'Yes, give up');
  expect(await daysLeft()).toBe(30);
  const finished = await gameKey(world);
  await redis.pexpire(finished, DAY);
  await ann.run('czarina');
  expect(await redis.pttl(finished)).toBeLessThanOrEqual(DAY);
  await redis.del(...(await redis.keys('*:game:*')));
  expect((await ann.press(board, 'Draw')).text).toContain('no longer stored');
  expect(movesShown(await ann.run('czarina'))).toBe(0);
});

test('a game is capped at 5,000 presses', async () => {
  const world = await startWorld();
  const { ann } = world;
  await ann.run('zerline', { deal: 1 });
  // A 6 goes on the 7 in pile 7, then to the reserve and back for ever.
  const presses = ['7r', '57', ...Array.from({ length: 2499 }, () => '7r r7')].join(' ');
  await editGame(world, { presses, cursor: 5000 });
  const board = await ann.run('zerline');
  expect((await ann.press(board, 'Draw')).text).toContain('5,000 presses');
  expect(movesShown(await ann.press(board, 'Undo', 'Draw'))).toBeGreaterThanOrEqual(5000);
});

describe('gets a plain private message and changes nothing:', () => {
  test('a forged or outdated control, or a bad option', async () => {
    const world = await startWorld();
    const { ann } = world;
    const board = await ann.run('zerline', { deal: 1 });
    const draw = idOf(board, 'Draw');
    const before = await dump(world);
    const tries = [
      [() => ann.forge(board, 'draw'), 'don’t recognise'],
      [() => ann.forge(board, draw.replace(/^1/, '0')), 'don’t recognise'],
      [() => ann.forge(board, draw.replace(/move\.d$/, 'move.12')), '8♥\uFE0E cannot go on J♥\uFE0E'],
      [() => ann.forge(board, draw.replace(/move\.d$/, 'finish')), 'can’t be done'],
      [() => ann.forge(board, board.menus[0]!.custom_id, '0:wr'), 'no card in the waste'],
      [() => ann.forge(board, board.menus[0]!.custom_id, 'zz'), 'don’t recognise'],
      [() => ann.run('czarina', { deal: 0 }, true), 'from 1 to 2,147,483,647'],
      [() => ann.run('czarina', { deal: 2 ** 31 }, true), 'from 1 to 2,147,483,647'],
      [() => ann.run('czarina', { deal: 3, level: 'easy' }), 'not both'],
      [() => ann.run('czarina', { level: 'cruel' }, true), 'one of easy, medium, hard, expert, random, auto'],
      [() => ann.run('klondike', {}, true), 'no longer one of mine'],
    ] as const;
    for (const [act, words] of tries) {
      const answer = await act();
      expect(answer.text).toContain(words);
      expect(answer.privateTo).toBe(ann.user);
    }
    expect(movesShown(await ann.forge(board, draw.replace(':0:', ':9:')))).toBe(0);
    expect((await ann.followUp()).text).toContain('doesn’t match your saved game');
    expect(await dump(world)).toEqual(before);
  });

  test.each([{ v: 99 }, { presses: '12', cursor: 1 }, { order: 'AC' }, { cursor: 3 }])(
    'a record with %j',
    async (damage) => {
      const world = await startWorld();
      const { ann, redis } = world;
      const board = await ann.run('zerline', { deal: 1 });
      await editGame(world, damage);
      const key = await gameKey(world);
      const before = await dump(world);
      expect(await ann.press(board, 'Draw')).toMatchObject({
        privateTo: ann.user,
        text: expect.stringContaining('can’t read') as string,
      });
      const offer = await ann.run('zerline');
      expect(labelsOf(offer)).toEqual(['New deal']);
      expect(await dump(world)).toEqual(before);
      await ann.press(offer, 'New deal');
      expect(movesShown(await ann.followUp())).toBe(0);
      expect(await redis.get(key)).toBe(before[key]);
    },
  );
});
