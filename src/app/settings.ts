import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { z } from 'zod';
import { readRedisUrl } from '../store/connection.ts';
import { readEnvFile } from './env-file.ts';
import { SetupError } from './setup-error.ts';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export interface Settings {
  /** Without one, the playground starts. */
  readonly token?: string;
  readonly guildId?: string;
  /** discord.js's `rest.api`. */
  readonly apiUrl?: string;
  /** Without one, a private Redis starts in `dataDir`. */
  readonly redisUrl?: string;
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
}

const MAX_SHARDS = 10_000;
export const GET_TOKEN =
  'Copy the token from Bot > Reset Token at https://discord.com/developers/applications.';
const TOKEN_ALIASES = ['TOKEN', 'BOT_TOKEN', 'DISCORD_BOT_TOKEN', 'DISCORDTOKEN', 'DISCORD-TOKEN'];

// Tests and proxies use made-up tokens, so only what is surely something else is refused.
const NOT_TOKENS: readonly (readonly [RegExp, string])[] = [
  [/^\d{17,20}$/, 'is an application id'],
  [/^[\da-f]{64}$/, "is the application's public key"],
  [/^https?:/i, 'is a link'],
  [/^<.*>$|^(your|paste).*token/i, 'is still a placeholder'],
  [/\s/, 'has a space in it'],
  [/[^!-~]|["',;#]/, 'has a character that no token has'],
];

/** A text setting with a check that returns what is wrong, if anything. */
function checked(problemWith: (value: string) => string | undefined): z.ZodString {
  return z.string().superRefine((value, context) => {
    const message = problemWith(value);
    if (message) context.addIssue({ code: 'custom', message });
  });
}

function tokenProblem(token: string): string | undefined {
  const mistake = NOT_TOKENS.find(([pattern]) => pattern.test(token))?.[1];
  return mistake && `${mistake}. ${GET_TOKEN}`;
}

function redisUrlProblem(url: string): string | undefined {
  try {
    readRedisUrl(url);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

function wholeNumber(min: number, max: number): z.ZodType<number> {
  return z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max, {
      error: `must be a whole number from ${min} to ${max}, in digits only.`,
    })
    .transform(Number);
}

/** The ids in `0,1`, `0-3` or `[0, 1]`; none if it is anything else. */
function shardIds(text: string): number[] {
  const ids = new Set<number>();
  for (const part of text.replace(/^\[(.*)\]$/, '$1').split(',')) {
    const [, first, last = first] = /^\s*(\d{1,4})\s*(?:[-–]\s*(\d{1,4})\s*)?$/.exec(part) ?? [];
    if (first === undefined || Number(last) < Number(first)) return [];
    for (let id = Number(first); id <= Number(last); id++) ids.add(id);
  }
  return [...ids].sort((a, b) => a - b);
}

const FIELDS = {
  DISCORD_TOKEN: z
    .string()
    .transform((token) => tidy(token.replace(/^Bot\s+/i, '')))
    .pipe(checked(tokenProblem)),
  DISCORD_GUILD_ID: z
    .string()
    .regex(
      /^\d{17,20}$/,
      'must be 17 to 20 digits. In Developer Mode, right-click the server > Copy Server ID.',
    ),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://discord.com/api, or unset.' })
    // discord.js adds the version itself.
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, '')),
  REDIS_URL: checked(redisUrlProblem),
  DATA_DIR: z.string().transform((path) => path.replace(/^~(?=$|[/\\])/, homedir)),
  PRESSES_PER_MINUTE: wholeNumber(0, 1_000_000),
  PORT: wholeNumber(0, 65_535),
  HOST: z.union([z.ipv4(), z.ipv6(), z.hostname()], 'must be an address such as 0.0.0.0, with no port.'),
  SHARDS: z
    .string()
    .transform((text) => (text.toLowerCase() === 'auto' ? undefined : shardIds(text)))
    .refine((ids) => ids?.length !== 0, 'must be auto, or shard ids such as 0,1 or 0-3.'),
  SHARD_COUNT: wholeNumber(1, MAX_SHARDS),
  SOLVER_THREADS: wholeNumber(1, 64),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}.`)),
  PATIENCE_IN_DOCKER: z.stringbool('must be 1 or 0.'),
};

type Name = keyof typeof FIELDS;
type Given = Partial<Record<Name, string>>;
type Values = { [N in Name]?: z.output<(typeof FIELDS)[N]> };

/** Drops the quotes that dotenv leaves (curly, unclosed) and that `docker --env-file` never removes. */
function tidy(value: string): string {
  return value.replace(/^[\s"'`‘’“”„«»]+|[\s"'`‘’“”„«»]+$/g, '');
}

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

function* conflicts(given: Given, values: Values, file: Readonly<Record<string, string>>): Iterable<string> {
  const { SHARDS: ids, SHARD_COUNT: count } = values;
  const alias = TOKEN_ALIASES.find((name) => name in file);
  if (alias && !given.DISCORD_TOKEN) yield `.env sets ${alias}. Rename it to DISCORD_TOKEN.`;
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
  const problems = [...file.problems, ...invalid, ...conflicts(given, values, file.values)];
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
    dataDir: resolve(dir, values.DATA_DIR ?? 'data'),
    pressesPerMinute: values.PRESSES_PER_MINUTE ?? 300,
    port: values.PORT,
    host: values.HOST ?? '127.0.0.1',
    sharding: shardingOf(values),
    solverThreads: values.SOLVER_THREADS,
    logLevel: values.LOG_LEVEL ?? 'info',
  };
}
