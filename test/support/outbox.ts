import type { Connection } from '../../src/store/connection.ts';
import { until } from './player.ts';

// One script, since work moves from each of these to the next.
const PENDING = `
local pending = 0
for _, name in ipairs({'changes', 'watched', 'jobs'}) do
  if redis.call('type', KEYS[1] .. name).ok == 'zset' then pending = pending + redis.call('zcount', KEYS[1] .. name, 0, ARGV[1]) end
  pending = pending + redis.call('zcard', KEYS[1] .. name .. ':taken')
end
for _, state in ipairs({'wait', 'active', 'prioritized', 'delayed'}) do
  pending = pending + redis.call('exists', KEYS[1] .. 'queue:' .. state)
end
return pending`;

const PREFIX = 'patience:{outbox}:';

interface Watched {
  redis: Connection;
  clock: { now: number };
  bot?: { idle(): Promise<void> };
}

/** Waits until nothing is due by the bot's clock, under way, or waiting for another try. */
export async function outboxIsIdle({ redis, clock, bot }: Watched) {
  await bot?.idle();
  await until(async () => (await redis.eval(PENDING, 1, PREFIX, clock.now)) === 0);
}

/** The jobs that wait for their time. */
export const timedJobs = ({ redis }: Pick<Watched, 'redis'>) =>
  redis.zunion(2, [`${PREFIX}watched`, `${PREFIX}jobs`]);

/** Spares a test the twenty seconds for which a killed process's jobs stay its own. */
export async function expireLocks({ redis }: Pick<Watched, 'redis'>) {
  await redis.del(`${PREFIX}queue:stalled-check`, ...(await redis.keys(`${PREFIX}queue:*:lock`)));
}

/** Counters and markers that move whatever anyone does. */
export const OUTBOX_BOOKKEEPING =
  /\{outbox\}:(queue:(stalled|stalled-check|limiter|marker|id|pc|events)|clock)$/;

export const isRetrying = ({ logs }: { logs: string[] }) =>
  until(() => logs.some((line) => line.includes('A job will be tried again')));
