// The bot alone in a process, so that its CPU time can be told from the stand-in's. It stocks no deals.
import { keepHeapSmall } from '../src/app/small-heap.ts';

export interface Usage {
  readonly cpuMs: number;
  readonly rssMb: number;
}

keepHeapSmall();
const { createBot } = await import('../src/app/bot.ts');
const { USUAL_RHYTHM } = await import('../src/app/chores.ts');
const { createLog } = await import('../src/app/log.ts');
const { connect } = await import('../src/store/connection.ts');
const { Database } = await import('../src/store/index.ts');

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
