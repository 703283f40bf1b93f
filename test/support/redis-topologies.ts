import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { freePort, startRedis, type RedisOptions, type TestRedis } from './redis.ts';

const SLOTS = 16_384;
const MASTER_NAME = 'patience';

/** One command on a connection of its own. */
export async function ask(server: { url: string }, command: string, ...args: (string | number)[]) {
  const redis = new Redis(server.url, { protocol: 2, retryStrategy: null, enableReadyCheck: false });
  try {
    return await redis.call(command, ...args);
  } finally {
    redis.disconnect();
  }
}

async function untilAll(servers: TestRedis[], [command, ...args]: [string, ...string[]], expected: RegExp) {
  const deadline = Date.now() + 40_000;
  for (const server of servers) {
    while (!expected.test(String(await ask(server, command, ...args)))) {
      if (Date.now() > deadline) throw new Error(`${command} never answered ${String(expected)}`);
      await sleep(50);
    }
  }
}

const three = <T>(start: () => Promise<T>) => Promise.all([start(), start(), start()]);
const addresses = (servers: TestRedis[]) => servers.map(({ port }) => `127.0.0.1:${port}`).join(',');
const credentials = (password?: string) => (password ? `:${encodeURIComponent(password)}@` : '');
const stopAll = async (servers: TestRedis[]) => {
  for (const server of servers) await server.stop();
};

/** A real Cluster of three masters, each with a third of the slots. */
export async function startCluster(options: Pick<RedisOptions, 'persistent' | 'password'> = {}) {
  const nodes = await three(async () => {
    const busPort = await freePort();
    const config = ['cluster-enabled yes', `cluster-port ${busPort}`];
    return { ...(await startRedis({ ...options, config })), busPort };
  });
  for (const [index, node] of nodes.entries()) {
    const firstSlot = (third: number) => Math.floor((SLOTS * third) / 3);
    await ask(node, 'CLUSTER', 'ADDSLOTSRANGE', firstSlot(index), firstSlot(index + 1) - 1);
    await ask(node, 'CLUSTER', 'SET-CONFIG-EPOCH', index + 1);
    for (const other of nodes.slice(0, index)) {
      await ask(node, 'CLUSTER', 'MEET', '127.0.0.1', other.port, other.busPort);
    }
  }
  await untilAll(nodes, ['CLUSTER', 'INFO'], /cluster_state:ok/);
  return {
    url: `redis+cluster://${credentials(options.password)}${addresses(nodes)}`,
    nodes,
    stop: () => stopAll(nodes),
  };
}

/** A master, its replica and three Sentinels that give up on a silent master after a second. */
export async function startSentinel({ password }: Pick<RedisOptions, 'password'> = {}) {
  const config = ['repl-diskless-sync-delay 0', ...(password ? [`masterauth "${password}"`] : [])];
  const master = await startRedis({ password, config });
  const replica = await startRedis({ password, config: [...config, `replicaof 127.0.0.1 ${master.port}`] });
  await untilAll([master], ['INFO', 'replication'], /state=online/);
  const sentinels = await three(() =>
    startRedis({
      sentinel: true,
      config: [
        `sentinel monitor ${MASTER_NAME} 127.0.0.1 ${master.port} 2`,
        `sentinel down-after-milliseconds ${MASTER_NAME} 1000`,
        `sentinel failover-timeout ${MASTER_NAME} 2000`,
        ...(password ? [`sentinel auth-pass ${MASTER_NAME} "${password}"`] : []),
      ],
    }),
  );
  await untilAll(sentinels, ['SENTINEL', 'MASTER', MASTER_NAME], /num-slaves,1,num-other-sentinels,2/);
  await untilAll(sentinels, ['SENTINEL', 'REPLICAS', MASTER_NAME], /master-link-status,ok/);

  return {
    url: `redis+sentinel://${credentials(password)}${addresses(sentinels)}/${MASTER_NAME}`,
    master,
    replica,
    sentinels,
    /** Lets the replica catch up, kills or hangs the master, and waits until the replica has its place. */
    failover: async (fault: 'kill' | 'pause' = 'kill') => {
      const offset = /master_repl_offset:(\d+)/.exec(String(await ask(master, 'INFO', 'replication')))![1];
      while (Number(((await ask(replica, 'ROLE')) as unknown[])[4]) < Number(offset)) await sleep(20);
      await master[fault]();
      const promoted = new RegExp(`,${replica.port}$`);
      await untilAll(sentinels, ['SENTINEL', 'GET-MASTER-ADDR-BY-NAME', MASTER_NAME], promoted);
    },
    stop: () => stopAll([...sentinels, master, replica]),
  };
}
