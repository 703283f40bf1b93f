import { resolve } from 'node:path';
import type { z } from 'zod';
import { readEnvFile } from './env-file.ts';
import type { LogLevel } from './log.ts';
import { FIELDS, tidy } from './setting-fields.ts';
import { SetupError } from './setup-error.ts';
import { GET_TOKEN, misnamedTokens } from './token.ts';

export interface Settings {
  /** Without one, the playground starts. */
  readonly token?: string;
  readonly guildId?: string;
  /** discord.js's `rest.api`. */
  readonly apiUrl?: string;
  /** Without one, a private Redis starts in `dataDir`. */
  readonly redisUrl?: string;
  /** Accept any certificate from Redis. */
  readonly insecureTls?: boolean;
  readonly dataDir: string;
  /** 0 means no limit. */
  readonly pressesPerMinute: number;
  readonly port?: number;
  /** Where health and metrics listen. The playground is always on loopback. */
  readonly host: string;
  /** Ready to spread into discord.js's client options. */
  readonly sharding: { shards: 'auto' } | { shards: number[]; shardCount: number };
  readonly solverThreads?: number;
  readonly logLevel: LogLevel;
  readonly inDocker?: boolean;
}

type Name = keyof typeof FIELDS;
type Given = Partial<Record<Name, string>>;
type Values = { [N in Name]?: z.output<(typeof FIELDS)[N]> };

/** The environment wins over `.env`, even with an empty value, which means "unset". */
function gather(env: NodeJS.ProcessEnv, file: Readonly<Record<string, string>>): Given {
  const entries = Object.keys(FIELDS).map((name) => [name, tidy(env[name] ?? file[name] ?? '')]);
  return Object.fromEntries(entries.filter(([, value]) => value)) as Given;
}

/** Field by field, so that one bad value hides no problem with the others. */
function validate(given: Given): { values: Values; problems: string[] } {
  const values: Record<string, unknown> = {};
  const problems: string[] = [];
  for (const [name, text] of Object.entries(given)) {
    const result = FIELDS[name as Name].safeParse(text);
    if (/\$\{\w+\}/.test(text)) problems.push(`${name} holds a \${…}, which is not expanded. Write it out.`);
    else if (result.success) values[name] = result.data;
    else problems.push(`${name} ${result.error.issues[0]?.message ?? 'is not valid.'}`);
  }
  return { values, problems };
}

function* conflicts(given: Given, values: Values): Iterable<string> {
  const { SHARDS: ids, SHARD_COUNT: count } = values;
  if (!given.DISCORD_API_URL && /^[\w-]{32}$/.test(values.DISCORD_TOKEN ?? '')) {
    yield `DISCORD_TOKEN is the OAuth2 client secret. ${GET_TOKEN}`;
  }
  if (values.PATIENCE_IN_DOCKER && !given.DISCORD_TOKEN) {
    yield `DISCORD_TOKEN is not set, and the playground does not run in Docker. ${GET_TOKEN}`;
  }
  if (values.PATIENCE_IN_DOCKER && !given.REDIS_URL) {
    yield 'REDIS_URL is not set, and games kept in the container would go with it. Set it, or use compose.yaml.';
  }
  if (ids && !given.SHARD_COUNT) yield 'SHARDS needs SHARD_COUNT, the number of shards in all processes.';
  if (!ids || !count) return;
  if (ids.some((id) => id >= count))
    yield `SHARDS must be from 0 to ${count - 1}, as SHARD_COUNT is ${count}.`;
  else if (ids.length < count && !given.REDIS_URL) {
    yield 'SHARDS leaves shards to other processes, and all must share one Redis. Set REDIS_URL.';
  }
}

function shardingOf({ SHARDS: ids, SHARD_COUNT: shardCount }: Values): Settings['sharding'] {
  if (!shardCount) return { shards: 'auto' };
  return { shards: ids ?? Array.from({ length: shardCount }, (_, id) => id), shardCount };
}

/**
 * Reads the environment and the `.env` in `dir`, or throws a `SetupError` that lists every problem.
 * Call it once: it takes the token and the shard settings out of `env`, where discord.js would read
 * them unasked and child processes would inherit them.
 */
export function loadSettings(env: NodeJS.ProcessEnv = process.env, dir: string = process.cwd()): Settings {
  const file = readEnvFile(dir);
  const given = gather(env, file.values);
  const { values, problems: invalid } = validate(given);
  const misnamed = given.DISCORD_TOKEN ? [] : misnamedTokens(env, file.values);
  const problems = [...file.problems, ...invalid, ...misnamed, ...conflicts(given, values)];
  if (problems.length > 0) {
    throw new SetupError(['The settings need fixing:', ...problems].join('\n  - '));
  }
  delete env.DISCORD_TOKEN;
  delete env.SHARDS;
  delete env.SHARD_COUNT;
  return {
    token: values.DISCORD_TOKEN,
    guildId: values.DISCORD_GUILD_ID,
    apiUrl: values.DISCORD_API_URL,
    redisUrl: values.REDIS_URL,
    insecureTls: values.REDIS_TLS_INSECURE,
    dataDir: resolve(dir, values.DATA_DIR ?? 'data'),
    pressesPerMinute: values.PRESSES_PER_MINUTE ?? 300,
    port: values.PORT,
    host: values.HOST ?? '127.0.0.1',
    sharding: shardingOf(values),
    solverThreads: values.SOLVER_THREADS,
    logLevel: values.LOG_LEVEL ?? 'info',
    inDocker: values.PATIENCE_IN_DOCKER,
  };
}
