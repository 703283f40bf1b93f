import type { Guild, REST } from 'discord.js';
import type { Change, Play } from '../../play/index.ts';
import type { PostedStore } from '../../store/posted.ts';
import type { Message, PostedAt } from './answer.ts';
import { type Field, joined, type Shape, type ValuesOf } from './fields.ts';

/** What a job works with, and how anything asks for one. */
export interface Outbox {
  readonly play: Play;
  readonly posted: PostedStore;
  /** With the bot's own token. It neither retries nor waits out a rate limit: the queue does. */
  readonly rest: REST;
  readonly now: () => number;
  /** Has a job run soon, or at a time by the bot's clock. The earliest time asked for stands. */
  readonly refresh: <Key>(job: Job<Key>, key: NoInfer<Key>, at?: number) => Promise<void>;
  /** Takes back a time that has not come yet. */
  readonly cancel: <Key>(job: Job<Key>, key: NoInfer<Key>) => Promise<void>;
  /** What the gateway has told of a server, if this process holds its shard. */
  readonly guild: (server: string) => Guild | undefined;
  /** Edits a message at once and only once, and does nothing where the channel does not let it. */
  readonly edit: (at: PostedAt, message: Message) => Promise<unknown>;
  readonly countDailyPost: (server: string, result: string) => void;
}

export interface JobRules<Key> {
  /** First to last, when it falls due. What people are watching never waits behind what every server gets at once. */
  readonly priority: 'watched' | 'scheduled' | 'unnoticed';
  /** How many requests to Discord a run may make, if more than the one that the pace allows for. */
  readonly requests?: number;
  /** Asks for whatever a change in the store has put out of date. */
  follow?(outbox: Outbox, change: Change): Promise<unknown> | undefined;
  /**
   * Brings one thing in Discord into line with the store, and gives the time at which it must next be looked at, if
   * any. One process at a time runs it, perhaps early or twice, and again for as long as it throws.
   */
  run(outbox: Outbox, key: Key): Promise<number | undefined>;
}

export interface Job<Key = unknown> extends JobRules<Key> {
  readonly name: string;
  readonly id: Field<Key>;
}

/** Declares something that is done without a press. Waiting jobs outlive a release, so never change a `shape`. */
export const job = <S extends Shape>(
  name: string,
  shape: S,
  rules: JobRules<ValuesOf<NoInfer<S>>>,
): Job<ValuesOf<S>> => ({ name, id: joined(name, ':', shape), ...rules });
