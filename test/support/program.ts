import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compile } from '../../scripts/compile.js';
import type { StandIn } from '../../src/playground/index.ts';
import { until } from './player.ts';

const MAIN = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));
const START_TIMEOUT_MS = 50_000;

// The benchmarks launch it too, and nothing has compiled for them.
if (!process.env.VITEST) await compile();

const running = new Set<ChildProcess>();
process.once('exit', () => running.forEach((child) => child.kill('SIGKILL')));

export type Program = ReturnType<typeof launchProgram>;

/** The real program in a process of its own. It sees none of the caller's settings, and no `.env`. */
export function launchProgram(discord: Pick<StandIn, 'token' | 'apiUrl'>, settings: Record<string, string>) {
  const cwd = mkdtempSync(join(tmpdir(), 'patience-'));
  const env = {
    PATH: process.env.PATH,
    TMPDIR: process.env.TMPDIR,
    TZ: process.env.TZ,
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    PRESSES_PER_MINUTE: '0',
    PORT: '0',
    ...settings,
  };
  const child = spawn(process.execPath, [MAIN], { cwd, env });
  running.add(child);
  const printed = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk: Buffer) => (printed.stdout += chunk.toString()));
  child.stderr.on('data', (chunk: Buffer) => (printed.stderr += chunk.toString()));
  const exited = new Promise<number | null>((resolve) =>
    child.once('close', (code) => {
      running.delete(child);
      rmSync(cwd, { recursive: true, force: true });
      resolve(code);
    }),
  );
  const get = (path: string) => fetch(`http://127.0.0.1:${/"port":(\d+)/.exec(printed.stdout)![1]}${path}`);
  const metrics = async () => (await get('/metrics')).text();

  return {
    printed,
    /** Resolves with the exit code. */
    exited,
    async ready() {
      await until(() => printed.stdout.includes('"msg":"Ready"') || !running.has(child), START_TIMEOUT_MS);
      if (!running.has(child)) throw new Error(`The bot did not start:\n${printed.stdout}${printed.stderr}`);
    },
    kill(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      return exited;
    },
    async health() {
      const response = await get('/healthz');
      return { status: response.status, ...((await response.json()) as { checks: object }).checks };
    },
    metrics,
    /** One series, named as Prometheus prints it; 0 if it has not been counted yet. */
    async metric(series: string) {
      const line = (await metrics()).split('\n').find((each) => each.startsWith(`${series} `));
      return Number(line?.slice(series.length) ?? 0);
    },
  };
}

/** The settings for one of several processes that have one shard each. */
export const shardSettings = (shard: number, count: number) => ({
  SHARDS: String(shard),
  SHARD_COUNT: String(count),
});
