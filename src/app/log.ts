import { pino, type DestinationStream, type Logger } from 'pino';

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

const MAX_TEXT = 4000;

/** Secrets that can turn up inside any text, such as an error's message. */
const SECRETS: readonly (readonly [RegExp, string])[] = [
  [/(\/(?:interactions|webhooks)\/\d+\/)[\w.%-]+/g, '$1***'],
  [/(?<![\w-])[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}/g, '***'],
  [/((?:rediss?|sentinel|cluster|unix):\/\/)[^\s"]*@/g, '$1***@'],
  [/(https?:\/\/)[^\s"/]*@/g, '$1***@'],
  [/(sentinelPassword=)[^\s"\\&]+/g, '$1***'],
];

function withoutSecrets(line: string): string {
  return SECRETS.reduce((text, [pattern, mask]) => text.replace(pattern, mask), line);
}

function shortened(text: string): string {
  // Redis quotes the arguments of a command it does not know.
  return text.replace(/, with args beginning with:.*/, '').slice(0, MAX_TEXT);
}

/**
 * Chosen fields only. Left whole, an error from discord.js holds the request with its picture, and
 * one from ioredis the command with its arguments.
 */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) {
    return { type: typeof error, message: typeof error === 'string' ? shortened(error) : undefined };
  }
  const { code, status, method, url, command } = error as Error & Record<string, unknown>;
  const plain = (value: unknown): unknown => (typeof value === 'object' ? undefined : value);
  return {
    type: error.name,
    message: shortened(error.message),
    code: plain(code),
    status: plain(status),
    method: plain(method),
    url: plain(url),
    command: command instanceof Object && 'name' in command ? plain(command.name) : undefined,
    stack: error.stack && shortened(error.stack),
    cause: error.cause instanceof Error ? shortened(error.cause.message) : undefined,
  };
}

/** JSON lines, on standard output unless told otherwise. Log an error as `{ err }`, with a message. */
export function createLog(level: LogLevel, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      hooks: { streamWrite: withoutSecrets },
    },
    // Written at once, so the last lines before an exit are never lost.
    destination ?? pino.destination({ sync: true }),
  );
}
