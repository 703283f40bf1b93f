// A bot in a process of its own, with its own Redis and stand-in. It runs compiled, as the package does.
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { GameKind } from '../src/engine/index.ts';
import { type Message, startStandIn } from '../src/playground/index.ts';
import { connect } from '../src/store/connection.ts';
import { Player } from '../test/support/player.ts';
import { startRedis } from '../test/support/redis.ts';
import type { Usage } from './press-bot.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = ['package.json', 'tsconfig.json', 'src', 'commands', 'bench/press-bot.ts'];

/** Compiles a commit, or else the working tree, in a temporary folder. Both use today's packages. */
export function compiled(commit?: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'patience-press-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  if (commit) {
    execFileSync('git', ['archive', '--output', join(folder, 'sources.tar'), commit, ...SOURCES], {
      cwd: ROOT,
    });
    execFileSync('tar', ['-xf', 'sources.tar'], { cwd: folder });
  } else for (const path of SOURCES) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const project = { extends: './tsconfig.json', include: ['src', 'commands', 'bench'] };
  writeFileSync(join(folder, 'press.json'), JSON.stringify(project));
  const tsc = ['node_modules/typescript/bin/tsc', '-p', 'press.json', '--noEmit', 'false', '--noCheck'];
  execFileSync(process.execPath, tsc, { cwd: folder, stdio: 'inherit' });
  return join(folder, 'dist/bench/press-bot.js');
}

/** A move on the menu's second page takes two presses. Each press is in the next of the player's locales. */
class CountingPlayer extends Player {
  presses = 0;
  locales: readonly string[] = [];

  override choose(message: Message, value: string): Promise<Message> {
    this.user.locale = this.locales[this.presses++ % this.locales.length] ?? this.user.locale;
    return super.choose(message, value);
  }
}

export interface Rig {
  /** CPU time is the bot's plus Redis's. */
  readonly usage: () => Promise<Usage>;
  /** Autoplay is off so that a known line can be followed; each press is then one move and one picture. */
  readonly newGame: (kind: GameKind, deal: number) => Promise<{ player: CountingPlayer; board: Message }>;
  readonly stop: () => Promise<unknown>;
}

export async function startRig(program: string, locales: readonly string[] = []): Promise<Rig> {
  const redisServer = await startRedis();
  const redis = await connect(redisServer.url);
  const discord = await startStandIn({ keepFiles: false, maxLoggedRequests: 100 });
  const channel = discord.addServer({ name: 'Bench' }).addChannel({ name: 'cards' });
  const bot = fork(program, [redisServer.url, discord.apiUrl, discord.token], { execArgv: [] });
  await once(bot, 'message');
  return {
    async usage() {
      bot.send('usage');
      const [own] = (await once(bot, 'message')) as [Usage];
      const seconds = [...(await redis.info('cpu')).matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm)];
      return { ...own, cpuMs: own.cpuMs + 1000 * seconds.reduce((sum, [, used]) => sum + Number(used), 0) };
    },
    async newGame(kind, deal) {
      const player = new CountingPlayer(discord, discord.addUser({ name: 'Player' }), channel);
      player.locales = locales;
      await player.run('settings', { autoplay: false });
      return { player, board: await player.run(kind, { deal }) };
    },
    stop() {
      bot.disconnect();
      redis.disconnect();
      return Promise.all([discord.close(), redisServer.stop()]);
    },
  };
}
