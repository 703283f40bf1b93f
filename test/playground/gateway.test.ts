import { once } from 'node:events';
import { GatewayIntentBits } from 'discord.js';
import { expect, test } from 'vitest';
import { emptyScene, logIn, newClient, scene } from './scene.ts';

test('a wrong token and privileged intents are refused', async () => {
  const { discord } = await emptyScene();
  await expect(newClient(discord).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  const nosy = newClient(discord, { intents: [GatewayIntentBits.MessageContent] });
  await expect(nosy.login(discord.token)).rejects.toThrow('disallowed intents');
});

test('each shard gets its own servers, and shard 0 the DMs', async () => {
  const { discord, server, channel, ann } = await emptyScene({ shards: 2 });
  const other = discord.addServer({ name: 'Other' });
  const elsewhere = other.addChannel({ name: 'cards' });
  for (const [shard, { id }] of [server, other].entries()) {
    const client = await logIn(discord, { shards: [shard], shardCount: 2 });
    expect([...client.guilds.cache.keys()]).toEqual([id]);
    client.on('interactionCreate', (got) => void (got.isRepliable() && got.reply(`shard ${shard}`)));
  }
  const answers = await Promise.all(
    [channel, elsewhere, discord.dm(ann)].map((place) =>
      discord.command(ann, place, 'play', {}, { forged: true }),
    ),
  );
  expect(answers.map(({ message }) => message.text)).toEqual(['shard 0', 'shard 1', 'shard 0']);
  expect(discord.rejections).toEqual([]);
});

test.each([
  ['broadcast', [2, 2]],
  ['alternate', [1, 1]],
] as const)('two connections on one shard: %s', async (sharedShards, expected) => {
  const { discord, channel, ann } = await emptyScene({ sharedShards, acknowledgeMs: 1 });
  const received: string[][] = [[], []];
  for (const ids of received) (await logIn(discord)).on('interactionCreate', ({ id }) => ids.push(id));
  for (const name of ['one', 'two']) await discord.command(ann, channel, name, {}, { forged: true });
  await expect.poll(() => received.map((ids) => ids.length)).toEqual(expected);
});

test('a dropped connection resumes and gets what it missed', async () => {
  const { discord, channel, ann, run } = await scene();
  discord.gateway.drop();
  const { interaction } = await run(discord.command(ann, channel, 'play'));
  expect(interaction.commandName).toBe('play');
  expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1, connectedShards: [0] });
});

test('a fatal close reaches the client with its code', async () => {
  const { discord, client } = await scene();
  discord.gateway.closeWith(4004);
  expect(await once(client, 'shardDisconnect')).toMatchObject([{ code: 4004 }, 0]);
});

test('an outage is not a removal, and a removed server is absent at the next login', async () => {
  const { discord, client, server, channel } = await scene();
  for (const [event, cause] of [
    ['guildUnavailable', () => server.setAvailable(false)],
    ['guildAvailable', () => server.setAvailable(true)],
    ['channelDelete', () => channel.delete()],
    ['guildDelete', () => server.removeBot()],
  ] as const) {
    cause();
    await once(client, event);
  }
  expect((await logIn(discord)).guilds.cache.size).toBe(0);
});
