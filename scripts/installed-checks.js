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

/**
 * @typedef {object} Installed
 * @property {readonly [string, ...string[]]} command
 * @property {string} cwd
 * @property {NodeJS.ProcessEnv} env
 */

const WAIT_MS = 60_000;

/** The environment without Patience's settings, and without what npm and tsx added on the way here. */
export function cleanEnvironment() {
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
export function temporaryFolder() {
  const dir = mkdtempSync(join(tmpdir(), 'patience package '));
  process.once('exit', () => rmSync(dir, { recursive: true, force: true, maxRetries: 3 }));
  return dir;
}

/**
 * Runs the program to its end and returns its standard output.
 * @param {Installed} installed
 * @param {string[]} args
 */
export function output({ command: [program, ...first], cwd, env }, ...args) {
  return execFileSync(program, [...first, ...args], {
    cwd,
    env,
    encoding: 'utf8',
    stdio: 'pipe',
    timeout: WAIT_MS,
  });
}

/**
 * @template T
 * @param {() => T | Promise<T>} attempt
 * @returns {Promise<T>}
 */
export async function eventually(attempt) {
  for (const deadline = Date.now() + WAIT_MS; ; await sleep(250)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/**
 * Starts the program on a free PORT, runs the check, and expects SIGTERM to end it cleanly.
 * @param {Installed} installed
 * @param {(port: number) => Promise<void>} check
 */
async function whileRunning({ command: [program, ...args], cwd, env }, check) {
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

/** @param {string | URL} url */
async function download(url) {
  const response = await fetch(url);
  assert.equal(response.status, 200, String(url));
  return { text: await response.text(), type: response.headers.get('content-type') ?? '' };
}

/** @param {Installed} installed */
export function solvesADeal(installed) {
  const result = JSON.parse(output(installed, 'solve', 'zerline', '1', '--budget', '10000', '--json'));
  assert.equal(result.deal, 1);
  assert.equal(result.verdict, 'win');
}

/** @param {Installed} installed */
export function drawsAPicture(installed) {
  const file = join(temporaryFolder(), 'table.png');
  output(installed, 'show', 'czarina', '1', '--png', file);
  assert.equal(readFileSync(file).toString('latin1', 1, 4), 'PNG');
}

/** @param {Installed} installed */
export function servesThePlayground(installed) {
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

/**
 * Logs the bot in to the stand-in and asks for a graded deal, which only a solver worker can supply.
 * @param {Installed} installed
 * @param {(port: number) => void} [alsoCheck] Runs while the bot is up.
 */
export async function runsTheBot(installed, alsoCheck) {
  const discord = await startStandIn();
  const channel = discord.addServer({ name: 'Court' }).addChannel({ name: 'cards' });
  const env = { ...installed.env, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  try {
    await whileRunning({ ...installed, env }, async (port) => {
      await eventually(() => download(`http://127.0.0.1:${port}/healthz`));
      await eventually(async () => {
        const player = discord.addUser({ name: 'player' });
        const { message } = await discord.command(player, channel, 'zerline', { level: 'easy' });
        assert.match(message.text, /Zerline.*Easy deal/s);
        assert.equal(message.pictures.length, 1);
      });
      alsoCheck?.(port);
    });
    assert.deepEqual(discord.rejections, []);
  } finally {
    await discord.close();
  }
}
