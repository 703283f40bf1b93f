// The bot alone in a process, so that its CPU time can be told from the stand-in's. It stocks no deals.
// Plain JavaScript on the compiled program, since tsx would add its own memory.
const load = (path) => import(`../dist/src/${path}.js`);

(await load('app/small-heap')).keepHeapSmall();
const { createBot } = await load('app/bot');
const { USUAL_RHYTHM } = await load('app/chores');
const { createLog } = await load('app/log');
const { connect } = await load('store/connection');
const { Database } = await load('store/index');

const [redisUrl, apiUrl, token] = process.argv.slice(2);
await createBot({
  token,
  apiUrl,
  sharding: { shards: 'auto' },
  db: new Database(await connect(redisUrl), 'patience'),
  log: createLog('warn'),
  pressesPerMinute: 0,
  rhythm: { ...USUAL_RHYTHM, deals: undefined },
}).start();

function sendUsage() {
  const { user, system } = process.cpuUsage();
  process.send({ cpuMs: (user + system) / 1000, rssMb: process.memoryUsage.rss() / 1e6 });
}
process.on('message', sendUsage).on('disconnect', () => process.exit());
sendUsage();
