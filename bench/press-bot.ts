// The bot alone in a process, so that its CPU time can be told from the stand-in's. It stocks no deals.
import { createBot } from '../src/cli/bot.ts';
import { USUAL_RHYTHM } from '../src/cli/chores.ts';
import { createLog } from '../src/cli/log.ts';
import { connect } from '../src/store/connection.ts';
import { Database } from '../src/store/index.ts';

export interface Usage {
  readonly cpuMs: number;
  readonly rssMb: number;
}

const [redisUrl = '', apiUrl, token = ''] = process.argv.slice(2);
await createBot({
  token,
  apiUrl,
  sharding: { shards: 'auto' },
  db: new Database(await connect(redisUrl), 'patience'),
  log: createLog('warn'),
  pressesPerMinute: 0,
  rhythm: { ...USUAL_RHYTHM, deals: undefined },
}).start();

function sendUsage(): void {
  const { user, system } = process.cpuUsage();
  process.send?.({ cpuMs: (user + system) / 1000, rssMb: process.memoryUsage.rss() / 1e6 } satisfies Usage);
}
process.on('message', sendUsage).on('disconnect', () => process.exit());
sendUsage();
