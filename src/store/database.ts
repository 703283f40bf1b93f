import { type Connection, patientTwinOf, REPLY_WITHIN_MS } from './connection.ts';
import { Damage } from './damage.ts';
import { StoreUnavailable, UnreadableRecord } from './errors.ts';

/** A Redis command on one key, such as `['hset', key, field, value]`. */
export type Command = readonly [name: string, key: string, ...values: (string | number)[]];

/** Holds while `read` still gives `expected`; null stands for nothing stored. */
export interface Guard {
  readonly read: Command;
  readonly expected: string | null;
}

export interface Script {
  readonly name: string;
  readonly lua: string;
}

let scriptsMade = 0;
export const script = (lua: string): Script => ({ name: `script${++scriptsMade}`, lua });

/** The type of key that each command in a commit needs. The first match counts. */
const TYPES: readonly (readonly [RegExp, string])[] = [
  [/^(set|del)$/, 'replaces'],
  [/^(exists|persist|p?expire(at)?)$/, 'any'],
  [/^(get|incr|incrby|decr|decrby)$/, 'string'],
  [/^h/, 'hash'],
  [/^z/, 'zset'],
  [/^s(add|rem|pop|card|ismember)$/, 'set'],
  [/^(l|rpush$|rpop$)/, 'list'],
];

function typeNeededBy(command: string): string {
  const type = TYPES.find(([names]) => names.test(command))?.[1];
  if (!type) throw new Error(`A commit cannot check the key of ${command}. Add it to TYPES.`);
  return type;
}

// ARGV[1] counts the guards. Then, for each key: the type it needs, a command, a count, and that many values.
// A guard's last value is the answer it expects, with '' for nothing stored. Redis undoes nothing when a
// script fails, so types are checked first; the answer is then minus the place of the first wrong key.
const COMMIT = script(`
local guards, at, replaced = tonumber(ARGV[1]), 2, {}
for index, key in ipairs(KEYS) do
  if ARGV[at] == 'replaces' then
    replaced[key] = true
  elseif ARGV[at] ~= 'any' and not replaced[key] then
    local found = redis.call('type', key).ok
    if found ~= 'none' and found ~= ARGV[at] then return -index end
  end
  at = at + 3 + tonumber(ARGV[at + 2])
end
at = 2
for index, key in ipairs(KEYS) do
  local last = at + 2 + tonumber(ARGV[at + 2])
  if index > guards then
    redis.call(ARGV[at + 1], key, unpack(ARGV, at + 3, last))
  elseif tostring(redis.call(ARGV[at + 1], key, unpack(ARGV, at + 3, last - 1)) or '') ~= ARGV[last] then
    return 0
  end
  at = last + 1
end
return 1`);

/** The methods that ioredis adds for scripts. They send a script again if Redis has forgotten it. */
type Scripted = Record<string, (...args: (string | number)[]) => Promise<unknown>>;

/** Redis under one key prefix. Every change that must be atomic is one `commit`. */
export class Database {
  readonly damage: Damage;
  readonly #redis: Connection;
  readonly #prefix: string;

  constructor(redis: Connection, namespace: string) {
    this.#redis = redis;
    this.#prefix = `${namespace}:`;
    this.damage = new Damage(this.#prefix);
  }

  /** A connection of its own for BullMQ, and a prefix whose hash tag keeps a queue on one node of a Cluster. */
  forBullMq(): { connection: Connection; prefix: string } {
    return { connection: patientTwinOf(this.#redis), prefix: `${this.#prefix}{outbox}` };
  }

  /** Runs one command. The caller names the type of Redis's reply. */
  async run<Reply>(...[name, key, ...values]: Command): Promise<Reply> {
    return (await this.#replyTo(this.#redis.call(name, this.#prefix + key, ...values), [key])) as Reply;
  }

  hash(key: string): Promise<Record<string, string>> {
    return this.#replyTo(this.#redis.hgetall(this.#prefix + key), [key]);
  }

  /** Runs commands on keys with one hash tag in a single round trip. */
  async runAll<Replies extends readonly unknown[]>(...commands: Command[]): Promise<Replies> {
    const keys = commands.map(([, key]) => key);
    const batch = commands.map(([name, key, ...values]) => [name, this.#prefix + key, ...values]);
    const results = (await this.#replyTo(this.#redis.pipeline(batch).exec(), keys)) ?? [];
    return results.map(([error, reply], index) =>
      error ? this.#rethrow(error, keys.slice(index, index + 1)) : reply,
    ) as unknown as Replies;
  }

  /** Compare-and-set: makes all the writes if every guard holds and no key has the wrong type, or else none. */
  async commit(guards: readonly Guard[], writes: readonly Command[]): Promise<boolean> {
    const commands = [...guards.map(({ read, expected }): Command => [...read, expected ?? '']), ...writes];
    const keys = commands.map(([, key]) => key);
    const values = commands.flatMap(([name, , ...rest]) => [typeNeededBy(name), name, rest.length, ...rest]);
    const answer = (await this.evaluate(COMMIT, keys, [guards.length, ...values])) as number;
    if (answer < 0) throw this.#wrongType(keys.slice(-answer - 1, -answer));
    return answer === 1;
  }

  /** A commit that also makes the `extras`, but for any whose key has the wrong type. */
  async commitWith(
    guards: readonly Guard[],
    writes: readonly Command[],
    extras: readonly Command[],
  ): Promise<boolean> {
    try {
      return await this.commit(guards, [...writes, ...extras]);
    } catch (error) {
      const sound = extras.filter(([, key]) => !(error instanceof UnreadableRecord && error.key === key));
      if (sound.length === extras.length) throw error;
      return this.commitWith(guards, writes, sound);
    }
  }

  /** Reads what came from a key, and names the key if that cannot be done. */
  decode<Value>(key: string, read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof UnreadableRecord)) throw error;
      this.damage.note(key, error.message);
      throw new UnreadableRecord(`${error.message} Its key is ${this.#prefix}${key}.`, key);
    }
  }

  evaluate({ name, lua }: Script, keys: readonly string[], values: (string | number)[]): Promise<unknown> {
    if (!(name in this.#redis)) this.#redis.defineCommand(name, { lua });
    const args = [keys.length, ...keys.map((key) => this.#prefix + key), ...values];
    return this.#replyTo(Promise.resolve((this.#redis as unknown as Scripted)[name]?.(...args)), keys);
  }

  #replyTo<Reply>(command: Promise<Reply>, keys: readonly string[]): Promise<Reply> {
    return new Promise<Reply>((resolve, reject) => {
      // Node runs timers before it reads sockets, so after a busy spell the reply may be there unread.
      const giveUp = (): void => void setImmediate(() => reject(new Error('Command timed out')));
      const timer = setTimeout(giveUp, REPLY_WITHIN_MS);
      void command.then(resolve, reject).finally(() => clearTimeout(timer));
    }).catch((error: unknown) => this.#rethrow(error, keys));
  }

  #rethrow(error: unknown, keys: readonly string[]): never {
    // Only the message is kept: the error also holds the command's values, which may be a secret deal.
    const message = error instanceof Error ? error.message : String(error);
    throw message.includes('WRONGTYPE') ? this.#wrongType(keys) : new StoreUnavailable(message);
  }

  #wrongType(keys: readonly string[]): UnreadableRecord {
    const named = keys.map((key) => this.#prefix + key).join(' or ');
    const key = keys.length === 1 ? keys[0] : undefined;
    if (key !== undefined) this.damage.note(key, 'It holds the wrong type of value.');
    return new UnreadableRecord(`The key ${named} holds the wrong type of value.`, key);
  }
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
