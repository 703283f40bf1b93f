// What each setting may hold, taken alone.
import { homedir } from 'node:os';
import { z } from 'zod';
import { readRedisUrl } from '../store/redis-url.ts';
import { LOG_LEVELS } from './log.ts';
import { tokenProblem } from './token.ts';

const MAX_SHARDS = 10_000;

/** A text setting with a check that returns what is wrong, if anything. */
function checked(problemWith: (value: string) => string | undefined): z.ZodString {
  return z.string().superRefine((value, context) => {
    const message = problemWith(value);
    if (message) context.addIssue({ code: 'custom', message });
  });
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

export const FIELDS = {
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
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
  REDIS_TLS_INSECURE: z.stringbool('must be 1 or 0.'),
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
