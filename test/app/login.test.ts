import { REST, Routes } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { type BotOptions, createBot } from '../../src/app/bot.ts';
import { createLog } from '../../src/app/log.ts';
import { unregisterCommand } from '../../src/cli/unregister/command.ts';
import { createClient, createOutboxSender } from '../../src/discord/transport/client.ts';
import { scratchFolder } from '../support/folders.ts';
import { DAY, startDiscord, startStore } from '../support/world.ts';

/** A Discord that a test can set up before the bot starts. */
async function startScene() {
  const [{ db }, scene] = await Promise.all([startStore(), startDiscord()]);
  const { token, apiUrl } = scene.discord;
  const start = async (options: Partial<BotOptions> = {}) => {
    const warnings: string[] = [];
    const bot = createBot({
      token,
      apiUrl,
      db,
      sharding: { shards: 'auto' },
      log: createLog('warn', { write: (line) => void warnings.push(line) }),
      pressesPerMinute: 0,
      solver: { threads: 1 },
      rhythm: { posts: DAY, removals: DAY, deals: undefined },
      ...options,
    });
    onTestFinished(() => bot.stop());
    await bot.start();
    return { bot, warnings };
  };
  const unregister = async (place: string) => {
    vi.spyOn(process, 'cwd').mockReturnValue(scratchFolder());
    vi.stubEnv('DISCORD_TOKEN', token).stubEnv('DISCORD_API_URL', apiUrl);
    const printed = vi.spyOn(console, 'log').mockReturnValue();
    await unregisterCommand().parseAsync([place], { from: 'user' });
    return printed.mock.lastCall?.join();
  };
  const timesListed = () =>
    scene.discord.commandsFor(scene.ann.user, scene.channel).filter(({ name }) => name === 'rules').length;
  return { ...scene, start, unregister, timesListed };
}

test('an Entry Point command is kept, and is no reason to register again', async () => {
  const { discord, start, unregister } = await startScene();
  const entryPoint = discord.enableActivities();
  const { id, name, type, handler } = entryPoint;
  await (await start()).bot.stop();
  await start();
  expect(discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
  expect(discord.registeredCommands().map(({ name }) => name)).toEqual(
    expect.arrayContaining(['rules', name]),
  );
  await unregister('global');
  expect(discord.registeredCommands()).toMatchObject([{ id, name, type, handler }]);
});

test.each(['setting', 'unsetting'])(
  'after %s DISCORD_GUILD_ID, the log leads to one set of commands',
  async (change) => {
    const { server, start, unregister, timesListed } = await startScene();
    const [before, after] = change === 'setting' ? [undefined, server.id] : [server.id, undefined];
    const first = await start({ guildId: before });
    expect(first.warnings).toEqual([]);
    await first.bot.stop();

    const { bot, warnings } = await start({ guildId: after });
    expect(timesListed()).toBe(2);
    expect(warnings).toEqual([expect.stringContaining(`Server ${server.id} lists each command twice`)]);
    const place = /patience-bot unregister (\w+)/.exec(warnings.join())![1]!;
    expect(await unregister(place)).toMatch(/^Removed/);
    expect(await unregister(place)).toMatch(/^There were no/);
    expect(timesListed()).toBe(1);
    await bot.stop();
    expect((await start({ guildId: after })).warnings).toEqual([]);
  },
);

test('copies in a server that was not asked at the start are noticed when one is used', async () => {
  const { discord, server, ann, start } = await startScene();
  const { warnings } = await start();
  const rest = new REST({ api: discord.apiUrl }).setToken(discord.token);
  const body = [{ name: 'rules', description: 'An old copy' }];
  await rest.put(Routes.applicationGuildCommands(discord.bot.id, server.id), { body });
  await ann.run('rules');
  await ann.run('rules');
  expect(warnings).toEqual([expect.stringContaining(`unregister ${server.id}`)]);
});

test.each([
  ['a 503 for the application', { route: 'application', status: 503, times: 4 }],
  ['a 503 for the gateway’s address', { route: 'gateway', status: 503, times: 4 }],
  [
    'a 502 for the commands',
    { when: ({ method }: { method: string }) => method === 'PUT', status: 502, times: 4 },
  ],
  ['a closed connection', { route: 'application', answer: 'closed' }],
] as const)('%s at the start is waited out', async (_, fault) => {
  const { discord, ann, start } = await startScene();
  discord.inject(fault);
  const { bot, warnings } = await start();
  expect(warnings).toEqual([expect.stringContaining('Trying again in 1 s')]);
  expect([bot.isConnected(), discord.gateway.identifies]).toEqual([true, 1]);
  expect((await ann.run('zerline', { deal: 1 })).text).toContain('Zerline');
});

test('a long 429 at the start is logged with its length, and waited out', async () => {
  const { discord, start } = await startScene();
  discord.inject({ route: 'gateway', status: 429, retryAfterMs: 2000 });
  const { bot, warnings } = await start();
  expect(warnings).toEqual([expect.stringContaining('(429), for another 2 seconds')]);
  expect(bot.isConnected()).toBe(true);
});

test('a gateway that answers 503 at the start is tried again, with one login', async () => {
  const { discord, ann, start } = await startScene();
  discord.gateway.refuse(3);
  const { bot, warnings } = await start();
  expect(warnings.filter((line) => line.includes('503'))).toHaveLength(3);
  expect((await ann.run('zerline', { deal: 1 })).text).toContain('Zerline');
  expect([bot.isConnected(), discord.gateway.identifies]).toEqual([true, 1]);
});

test('a block by Cloudflare is named, and not taken for a missing permission or server', async () => {
  const { discord, server, start } = await startScene();
  discord.inject({ when: ({ path }) => path.endsWith('/commands'), code: 40333 });
  await expect(start({ guildId: server.id })).rejects.toThrow(/^Cloudflare.*No permission is missing/);
  expect(discord.gateway.identifies).toBe(0);
});

test.each([
  ['client', (settings: Parameters<typeof createClient>[0]) => createClient(settings).rest],
  ['poster', createOutboxSender],
])('the %s keeps an idle connection for a minute', async (_, create) => {
  const { discord } = await startDiscord();
  const rest = create({ token: discord.token, apiUrl: discord.apiUrl, sharding: { shards: 'auto' } });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const opened = [];
  for (const idleMs of [59_000, 61_000, 0]) {
    await rest.get(Routes.currentApplication());
    opened.push(discord.connections.opened);
    await new Promise(setImmediate);
    await vi.advanceTimersByTimeAsync(idleMs);
  }
  expect(opened).toEqual([1, 1, 2]);
});
