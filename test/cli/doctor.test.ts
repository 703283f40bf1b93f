import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { REST, Routes } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { definitions } from '../../commands/index.ts';
import { doctorCommand } from '../../src/cli/doctor/command.ts';
import { startStandIn } from '../../src/playground/index.ts';
import { scratchFolder } from '../support/folders.ts';

async function standIn() {
  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  return { discord, env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl } };
}

async function doctor(env: Record<string, string>, tz = `${new Date().getUTCFullYear()}a`) {
  vi.spyOn(process, 'versions', 'get').mockReturnValue({ ...process.versions, tz });
  const printed = vi.spyOn(console, 'log').mockReturnValue();
  vi.spyOn(process, 'cwd').mockReturnValue(scratchFolder());
  const original = process.env;
  process.env = { PATH: original.PATH, ...env };
  try {
    await doctorCommand().parseAsync([], { from: 'user' });
    return { text: printed.mock.calls.join('\n'), exitCode: process.exitCode ?? 0 };
  } finally {
    process.env = original;
    process.exitCode = undefined;
    vi.restoreAllMocks();
  }
}

test('a sound set-up passes once its commands are registered, and the doctor changes nothing', async () => {
  const { discord, env } = await standIn();
  expect((await doctor(env)).text).toMatch(/warn .*missing or out of date.*\n.*Fix: Start the bot/);
  expect(discord.registeredCommands()).toEqual([]);

  const rest = new REST({ api: discord.apiUrl }).setToken(discord.token);
  await rest.put(Routes.applicationCommands(discord.bot.id), { body: definitions });
  const { text, exitCode } = await doctor(env);
  expect(text).toContain('The commands are registered globally');
  expect(text).not.toMatch(/^ {2}(warn|fail)/m);
  expect(exitCode).toBe(0);
});

test.each([
  [{ DISCORD_TOKEN: 'a.stale.secret' }, /token is refused.*\n.*Reset Token/],
  [{ DISCORD_GUILD_ID: '123456789012345678' }, /not in the server.*\n.*Invite it/],
  [{ DISCORD_TOKEN: 'two secret words', PORT: 'x' }, /DISCORD_TOKEN has a space.*\n.*PORT must/],
])('%j fails with its fix', async (mistake, expected) => {
  const { text, exitCode } = await doctor({ ...(await standIn()).env, ...mistake });
  expect(text).toMatch(expected);
  expect(text).not.toContain('secret');
  expect(exitCode).toBe(1);
});

test('a long 429 on the way to the gateway is named with its length', async () => {
  const { discord, env } = await standIn();
  discord.inject({ route: 'gateway', status: 429, retryAfterMs: 19_800_000 });
  const { text, exitCode } = await doctor(env);
  expect(text).toMatch(/fail .*\(429\), for another 5 hours, 30 minutes.*\n.*restarting does not help/);
  expect(exitCode).toBe(1);
});

test('the age of the time-zone rules is given, with a warning once they are old', async () => {
  const year = new Date().getUTCFullYear();
  expect((await doctor({}, `${year - 1}c`)).text).toMatch(/ok .*time-zone rules.*from last year/);
  expect((await doctor({}, `${year - 3}c`)).text).toMatch(/warn .*from 3 years ago.*\n.*Upgrade Node/);
});

test('a Discord that cannot be reached fails', async () => {
  const { discord, env } = await standIn();
  discord.inject({ route: 'application', answer: 'closed' });
  const { text, exitCode } = await doctor(env);
  expect(text).toContain('No usable answer from Discord');
  expect(exitCode).toBe(1);
});

test('a block by Cloudflare is named', async () => {
  const { discord, env } = await standIn();
  discord.inject({ route: 'application', code: 40333 });
  const { text, exitCode } = await doctor(env);
  expect(text).toMatch(/fail .*Cloudflare.*\n.*User-Agent/);
  expect(exitCode).toBe(1);
});

test('global commands beside those of DISCORD_GUILD_ID are pointed out', async () => {
  const { discord, env } = await standIn();
  const rest = new REST({ api: discord.apiUrl }).setToken(discord.token);
  await rest.put(Routes.applicationCommands(discord.bot.id), { body: definitions });
  const { text } = await doctor({ ...env, DISCORD_GUILD_ID: discord.addServer({ name: 'Court' }).id });
  expect(text).toMatch(/warn .*each command twice.*\n.*unregister global/);
});

const scopes = (...scopes: string[]) => ({ oauth2_install_params: { scopes, permissions: '0' } });

test.each([
  [{ interactions_endpoint_url: 'https://x.test' }, /warn .*Interactions Endpoint URL.*\n.*Clear it/],
  [{ bot_public: false }, /warn .*only for its owner.*\n.*Public Bot/],
  [{ bot_require_code_grant: true }, /warn .*invite link does not work.*\n.*Code Grant/],
  [{ integration_types_config: { 0: scopes('bot') } }, /warn .*User Install is off/],
  [{ integration_types_config: { 1: {} } }, /warn .*Guild Install is off/],
  [{ integration_types_config: { 0: scopes('applications.commands'), 1: {} } }, /warn .*without the bot/],
])('the portal’s %j is pointed out', async (settings, expected) => {
  const application = { id: '123456789012345678', name: 'Patience', bot_public: true, ...settings };
  const discord = createServer(({ url }, response) => {
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify(url?.includes('commands') ? definitions : application));
  }).listen(0, '127.0.0.1');
  await once(discord, 'listening');
  onTestFinished(() => void discord.close());
  const api = `http://127.0.0.1:${(discord.address() as AddressInfo).port}/api`;
  const { text } = await doctor({ DISCORD_TOKEN: 'made-up', DISCORD_API_URL: api });
  expect(text).toMatch(expected);
  expect(text.match(/^ {2}(warn|fail)/gm)).toHaveLength(1);
});
