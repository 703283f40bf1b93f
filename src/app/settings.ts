import { resolve } from 'node:path';
import type { z } from 'zod';
import { type EnvFile, readEnvFile } from './env-file.ts';
import type { LogLevel } from './log.ts';
import { misnamed } from './misnamed.ts';
import { FIELDS } from './setting-fields.ts';
import { SetupError } from './setup-error.ts';
import { GET_TOKEN } from './token.ts';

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

const NAMES = Object.keys(FIELDS) as Name[];
const quoteAHash = (name: string): string =>
  `In .env a # starts a comment, so quote a value that holds one: ${name}='…#…'.`;
/** What no setting holds. In a path or a password it would pass every other check. */
const STRAYS: readonly (readonly [RegExp, string])[] = [
  [/\$\{\w+\}/, 'holds a ${…}, which is not expanded. Write it out.'],
  [
    /^["'`‘’“”„«»]|["'`‘’“”„«»]$/,
    'starts or ends with a quote mark. Use a pair of straight ones, and only in .env.',
  ],
  [/\uFFFD/, 'has a letter that cannot be read. Save .env as UTF-8.'],
  [/[\p{Cc}\p{Cf}]/u, 'has a line break or an invisible character. Type it again, in single quotes.'],
];

/** The environment wins over `.env`, even with an empty value, which means "unset". */
function gather(env: NodeJS.ProcessEnv, file: EnvFile): Given {
  const entries = NAMES.map((name) => [name, (env[name] ?? file.values[name])?.trim()]);
  return Object.fromEntries(entries.filter(([, value]) => value)) as Given;
}

/** Field by field, so that one bad value hides no problem with the others. */
function validate(given: Given, env: NodeJS.ProcessEnv): { values: Values; problems: string[] } {
  const values: Record<string, unknown> = {};
  const problems: string[] = [];
  for (const [name, text] of Object.entries(given)) {
    const { data, error } = FIELDS[name as Name].safeParse(text);
    const problem = STRAYS.find(([stray]) => stray.test(text))?.[1] ?? error?.issues[0]?.message;
    if (problem === undefined) values[name] = data;
    else problems.push(`${name} ${problem}${name in env ? '' : ` ${quoteAHash(name)}`}`);
  }
  return { values, problems };
}

/** A setting that dotenv passed over or cut short may be valid, and lead to the wrong Redis or an empty folder. */
function* losses({ text, values: read }: EnvFile, env: NodeJS.ProcessEnv, values: Values): Iterable<string> {
  for (const name of NAMES.filter((each) => !(each in env))) {
    const written = (value: string): boolean =>
      new RegExp(`^[^#=\r\n]*\\b${name} *= *${value}`, 'im').test(text.replaceAll('\0', ''));
    if (!read[name] && written(`["']?[^\\s#"']`))
      yield `${name} is in .env, but is not read. Write it once, as ${name}=value, and save as plain text in UTF-8.`;
    if (
      (name === 'REDIS_URL' || name === 'DATA_DIR') &&
      values[name] &&
      written('[^\\s#"\'`][^#\r\n]*[^\\s#]#')
    )
      yield `${name} is cut short. ${quoteAHash(name)}`;
  }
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
  const given = gather(env, file);
  const { values, problems: invalid } = validate(given, env);
  const unset = (['DISCORD_TOKEN', 'REDIS_URL'] as const).filter((name) => !given[name]);
  const problems = [
    ...(file.problem ? [file.problem] : []),
    ...invalid,
    ...losses(file, env, values),
    ...unset.flatMap((name) => [...misnamed(name, env, file.values)]),
    ...conflicts(given, values),
  ];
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
