import { randomBytes } from 'node:crypto';
import { BOT_ID } from './ids.ts';

export interface StandInOptions {
  /** By default, any free port. */
  readonly port?: number;
  /** The only bot token it accepts. By default, a random one shaped like Discord's. */
  readonly token?: string;
  readonly botName?: string;
  /** The clock for ids, timestamps, token expiry and nonces, in milliseconds. Deadlines use real time. */
  readonly now?: () => number;
  /** The recommended shard count. By default, one for each 1,000 servers. */
  readonly shards?: number;
  /** When connections share a shard, Discord sends an interaction to each; `alternate` takes turns. */
  readonly sharedShards?: 'broadcast' | 'alternate';
  readonly heartbeatMs?: number;
  /** Discord's 3 s to acknowledge an interaction. */
  readonly acknowledgeMs?: number;
  /** How long an action waits for the message that follows a deferral. */
  readonly afterDeferralMs?: number;
  /** Discord's global limit on requests made with the bot's token. */
  readonly requestsPerSecond?: number;
  /** A channel takes three edits of messages over an hour old in this long. */
  readonly oldEditWindowMs?: number;
  /** Whether an `update` callback counts as such an edit, which is not known of Discord. */
  readonly limitOldUpdates?: boolean;
  /** Bounds on memory. The oldest requests and the messages longest unedited go first. */
  readonly maxLoggedRequests?: number;
  readonly maxMessages?: number;
  /** Whether uploads keep their bytes, or only their names and sizes. */
  readonly keepFiles?: boolean;
}

const DEFAULTS = {
  port: 0,
  botName: 'Patience',
  now: () => Date.now(),
  sharedShards: 'broadcast',
  heartbeatMs: 41_250,
  acknowledgeMs: 3000,
  afterDeferralMs: 10_000,
  requestsPerSecond: 50,
  oldEditWindowMs: 6000,
  limitOldUpdates: false,
  maxLoggedRequests: 5000,
  maxMessages: 20_000,
  keepFiles: true,
} as const satisfies StandInOptions;

export type Settings = StandInOptions & Required<Pick<StandInOptions, keyof typeof DEFAULTS | 'token'>>;

export function withDefaults(options: StandInOptions): Settings {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return { ...DEFAULTS, token: randomToken(), ...Object.fromEntries(given) };
}

/** Like Discord's tokens, it starts with the bot's id in base 64. */
function randomToken(): string {
  return [Buffer.from(BOT_ID), randomBytes(4), randomBytes(28)]
    .map((part) => part.toString('base64url'))
    .join('.');
}
