// A bot in a process of its own, with its own Redis and stand-in. It runs compiled, as the package does.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { compile } from '../scripts/compile.js';
import type { GameKind } from '../src/engine/index.ts';
import { type Message, startStandIn } from '../src/playground/index.ts';
import { connect } from '../src/store/connection.ts';
import { Player } from '../test/support/player.ts';
import { startRedis } from '../test/support/redis.ts';

await compile();

interface Usage {
  readonly cpuMs: number;
  readonly rssMb: number;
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

export async function startRig(locales: readonly string[] = []): Promise<Rig> {
  const redisServer = await startRedis();
  const redis = await connect(redisServer.url);
  const discord = await startStandIn({ keepFiles: false, maxLoggedRequests: 100 });
  const channel = discord.addServer({ name: 'Bench' }).addChannel({ name: 'cards' });
  const bot = fork(
    new URL('press-bot.js', import.meta.url),
    [redisServer.url, discord.apiUrl, discord.token],
    { execArgv: [] },
  );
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
