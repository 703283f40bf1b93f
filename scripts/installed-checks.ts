// What an installed `patience-bot` must be able to do, however it was installed.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startStandIn } from '../src/playground/index.ts';
import { freePort } from '../test/support/redis.ts';

export interface Installed {
  readonly command: Argv;
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
}

export type Argv = readonly [program: string, ...args: string[]];

const WAIT_MS = 60_000;

/** The environment without Patience's settings, and without what npm and tsx added on the way here. */
export function cleanEnvironment(): NodeJS.ProcessEnv {
  const ours =
    /^(DISCORD_|REDIS_URL|DATA_DIR|SHARD|PORT$|HOST$|LOG_LEVEL|PATIENCE_|NODE_(PATH|ENV)|INIT_CWD)/;
  const npms = /^npm_(?!config_)|^npm_config_(local_prefix|loglevel)$/;
  const kept = Object.entries(process.env).filter(([name]) => !ours.test(name) && !npms.test(name));
  const folders = (process.env.PATH ?? '')
    .split(':')
    .filter((folder) => !folder.endsWith('node_modules/.bin'));
  return { ...Object.fromEntries(kept), PATH: folders.join(':') };
}

/** A folder outside the checkout, removed on exit. */
export function temporaryFolder(): string {
  const dir = mkdtempSync(join(tmpdir(), 'patience package '));
  process.once('exit', () => rmSync(dir, { recursive: true, force: true, maxRetries: 3 }));
  return dir;
}

/** Runs the program to its end and returns its standard output. */
export function output({ command: [program, ...first], cwd, env }: Installed, ...args: string[]): string {
  return execFileSync(program, [...first, ...args], {
    cwd,
    env,
    encoding: 'utf8',
    stdio: 'pipe',
    timeout: WAIT_MS,
  });
}

async function eventually<T>(attempt: () => T | Promise<T>): Promise<T> {
  for (const deadline = Date.now() + WAIT_MS; ;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(250);
    }
  }
}

/** Starts the program on a free PORT, runs the check, and expects SIGTERM to end it cleanly. */
async function whileRunning(
  { command: [program, ...args], cwd, env }: Installed,
  check: (port: number) => Promise<void>,
): Promise<void> {
  const port = await freePort();
  const child = spawn(program, args, {
    cwd,
    env: { ...env, PORT: String(port) },
    stdio: ['ignore', 'inherit', 'inherit'],
    timeout: 3 * WAIT_MS,
    killSignal: 'SIGKILL',
  });
  const exit = once(child, 'exit');
  try {
    await check(port);
  } finally {
    child.kill('SIGTERM');
    await exit;
  }
  assert.deepEqual(await exit, [0, null]);
}

async function download(url: string | URL): Promise<{ text: string; type: string }> {
  const response = await fetch(url);
  assert.equal(response.status, 200, String(url));
  return { text: await response.text(), type: response.headers.get('content-type') ?? '' };
}

export function solvesADeal(installed: Installed): void {
  const result = JSON.parse(
    output(installed, 'solve', 'zerline', '1', '--budget', '10000', '--json'),
  ) as Record<string, unknown>;
  assert.equal(result.deal, 1);
  assert.equal(result.verdict, 'win');
}

export function drawsAPicture(installed: Installed): void {
  const file = join(temporaryFolder(), 'table.png');
  output(installed, 'show', 'czarina', '1', '--png', file);
  assert.equal(readFileSync(file).toString('latin1', 1, 4), 'PNG');
}

export function servesThePlayground(installed: Installed): Promise<void> {
  return whileRunning(installed, async (port) => {
    const page = `http://127.0.0.1:${port}/`;
    const { text } = await eventually(() => download(page));
    const script = /<script[^>]* src="([^"]+)"/.exec(text)?.[1];
    const style = /href="([^"]+\.css)"/.exec(text)?.[1];
    assert.ok(script && style, 'The page names its script and its style sheet.');
    assert.match((await download(new URL(script, page))).type, /javascript/);
    assert.match((await download(new URL(style, page))).type, /css/);
  });
}

/** Logs the bot in to the stand-in and asks for a hint, which only a solver worker can supply. */
export async function runsTheBot(installed: Installed, whileUp?: (port: number) => void): Promise<void> {
  const discord = await startStandIn();
  const channel = discord.addServer({ name: 'Court' }).addChannel({ name: 'cards' });
  const env = { ...installed.env, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  try {
    await whileRunning({ ...installed, env }, async (port) => {
      await eventually(() => download(`http://127.0.0.1:${port}/healthz`));
      await eventually(async () => {
        const player = discord.addUser({ name: 'player' });
        const { message } = await discord.command(player, channel, 'zerline', { deal: 1 });
        assert.equal(message.pictures.length, 1);
        const hint = message.buttons.find(({ label }) => label === 'Hint')?.custom_id;
        assert.ok(hint, 'The board has a Hint button.');
        assert.match((await discord.press(player, message, hint)).message.text, /★/);
      });
      whileUp?.(port);
    });
    assert.deepEqual(discord.rejections, []);
  } finally {
    await discord.close();
  }
}
