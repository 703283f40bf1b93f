import { createHash } from 'node:crypto';
import { type Connection, REPLY_WITHIN_MS } from './connection.ts';
import { StoreUnavailable, UnreadableRecord } from './errors.ts';

/** A Redis command on one key, such as `['hset', key, field, value]`. */
export type Command = readonly [name: string, key: string, ...values: (string | number)[]];

/** Holds while `read` still gives `expected`; null stands for nothing stored. */
export interface Guard {
  readonly read: Command;
  readonly expected: string | null;
}

export interface Script {
  readonly lua: string;
  readonly sha: string;
}

export const script = (lua: string): Script => ({ lua, sha: createHash('sha1').update(lua).digest('hex') });

// ARGV[1] counts the guards. Then, for each key: a command, a count, and that many values.
// A guard's last value is the answer it expects, with '' for nothing stored.
const COMMIT = script(`
local guards, at = tonumber(ARGV[1]), 2
for index, key in ipairs(KEYS) do
  local last = at + 1 + tonumber(ARGV[at + 1])
  if index > guards then
    redis.call(ARGV[at], key, unpack(ARGV, at + 2, last))
  elseif tostring(redis.call(ARGV[at], key, unpack(ARGV, at + 2, last - 1)) or '') ~= ARGV[last] then
    return 0
  end
  at = last + 1
end
return 1`);

/** Redis under one key prefix. Every change that must be atomic is one `commit`. */
export class Database {
  readonly #redis: Connection;
  readonly #prefix: string;

  constructor(redis: Connection, namespace: string) {
    this.#redis = redis;
    this.#prefix = `${namespace}:`;
  }

  /** Runs one command. The caller names the type of Redis's reply. */
  async run<Reply>(...[name, key, ...values]: Command): Promise<Reply> {
    return (await replyTo(this.#redis.call(name, this.#prefix + key, ...values))) as Reply;
  }

  hash(key: string): Promise<Record<string, string>> {
    return replyTo(this.#redis.hgetall(this.#prefix + key));
  }

  /** Runs commands on keys with one hash tag in a single round trip. */
  async runAll<Replies extends readonly unknown[]>(...commands: Command[]): Promise<Replies> {
    const batch = commands.map(([name, key, ...values]) => [name, this.#prefix + key, ...values]);
    const results = (await replyTo(this.#redis.pipeline(batch).exec())) ?? [];
    return results.map(([error, reply]) => (error ? rethrow(error) : reply)) as unknown as Replies;
  }

  /** Compare-and-set: makes all the writes if every guard holds, and otherwise none. */
  async commit(guards: readonly Guard[], writes: readonly Command[]): Promise<boolean> {
    const commands = [...guards.map(({ read, expected }): Command => [...read, expected ?? '']), ...writes];
    const keys = commands.map(([, key]) => key);
    const values = commands.flatMap(([name, , ...rest]) => [name, rest.length, ...rest]);
    return (await this.evaluate(COMMIT, keys, [guards.length, ...values])) === 1;
  }

  async evaluate(
    { lua, sha }: Script,
    keys: readonly string[],
    values: (string | number)[],
  ): Promise<unknown> {
    const rest = [...keys.map((key) => this.#prefix + key), ...values];
    try {
      return await replyTo(this.#redis.evalsha(sha, keys.length, ...rest));
    } catch (error) {
      if (!String(error).includes('NOSCRIPT')) throw error;
      return await replyTo(this.#redis.eval(lua, keys.length, ...rest));
    }
  }
}

function replyTo<Reply>(command: Promise<Reply>): Promise<Reply> {
  return new Promise<Reply>((resolve, reject) => {
    // Node runs timers before it reads sockets, so after a busy spell the reply may be there unread.
    const giveUp = (): void => void setImmediate(() => reject(new Error('Command timed out')));
    const timer = setTimeout(giveUp, REPLY_WITHIN_MS);
    void command.then(resolve, reject).finally(() => clearTimeout(timer));
  }).catch(rethrow);
}

function rethrow(error: unknown): never {
  // Only the message is kept: the error also holds the command's values, which may be a secret deal.
  const message = error instanceof Error ? error.message : String(error);
  throw message.includes('WRONGTYPE') ? new UnreadableRecord(message) : new StoreUnavailable(message);
}

const MOST_TRIES = 50;

/** Repeats a read, decide and commit for as long as it gives undefined, which means it lost a race. */
export async function untilCommitted<Result>(attempt: () => Promise<Result | undefined>): Promise<Result> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const result = await attempt();
    if (result !== undefined) return result;
  }
  throw new StoreUnavailable(`A record changed under ${MOST_TRIES} tries in a row to update it.`);
}
