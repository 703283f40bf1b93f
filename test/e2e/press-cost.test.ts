import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/store/connection.ts';
import { Database } from '../../src/store/index.ts';
import { startRedisProxy } from '../support/redis-proxy.ts';
import { DAY, startWorld } from '../support/world.ts';

test.each([
  ['casual', 'zerline', {}],
  ['daily', 'daily', { game: 'zerline' }],
])(
  'an ordinary %s press is one call to Discord and two round trips to Redis',
  async (_, command, options) => {
    const { ann, discord, redisServer, bot, startBot, stockDailies } = await startWorld();
    await stockDailies('zerline', 1);
    await bot.stop();
    const proxy = await startRedisProxy(redisServer.port);
    const redis = await connect(proxy.url);
    onTestFinished(() => {
      redis.disconnect();
      proxy.stop();
    });
    await startBot({
      db: new Database(redis, 'patience'),
      rhythm: { posts: DAY, removals: DAY, deals: undefined },
    });

    const board = await ann.press(await ann.run(command, options), /^Draw/);
    const calls = discord.requests.length;
    expect(await proxy.tripsDuring(() => ann.press(board, /^Draw/))).toBe(2);
    expect(discord.requests.slice(calls).map(({ route }) => route)).toEqual(['callback']);
  },
);
