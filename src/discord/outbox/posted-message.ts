import { randomUUID } from 'node:crypto';
import type { APIAllowedMentions } from 'discord.js';
import { unlessUnreadable } from '../../store/errors.ts';
import type { Address, Copy } from '../../store/posted.ts';
import type { Message } from '../kit/answer.ts';
import { type Field, joined, type Shape, type ValuesOf } from '../kit/fields.ts';
import { type Job, job, type JobRules, type Outbox } from '../kit/job.ts';
import { type Delivery, deliver, type Problem, redraw, type Send } from './delivery.ts';
import { inWords, mayAttach } from './pictures.ts';

/** A message as the store now has it. */
export interface Drawing {
  /** Called at most once for a change, and not at all if there is nowhere to send it. */
  readonly message: () => Message;
  /** The channel in which it is to be posted, unless it is there. Wherever it already is, it is kept up to date. */
  readonly postIn?: string | undefined;
  /** Whom the post pings. An edit pings nobody. */
  readonly pings?: APIAllowedMentions;
  /** When it changes by the clock alone. */
  readonly againAt?: number | undefined;
}

interface Rules<Key> extends Omit<JobRules<Key>, 'run'> {
  /** `copies` is undefined if nothing was ever noted of it. Without a drawing nothing is sent. */
  draw(outbox: Outbox, key: Key, copies: readonly Copy[] | undefined): Promise<Drawing | undefined>;
  /** Hears, at least once, that it is in `postIn` or why it is not, and of each try that is to be made again. */
  settled?(
    outbox: Outbox,
    key: Key,
    channel: string,
    problem: Problem | 'failed' | undefined,
  ): Promise<unknown>;
}

interface Sender {
  readonly message: Message;
  readonly send: Send;
}

export interface PostedMessage<Key> extends Job<Key>, Pick<Rules<Key>, 'draw'> {
  addressOf(key: Key): Address;
  copiesOf(outbox: Outbox, key: Key): Promise<readonly Copy[]>;
  /** The keys of all that are noted for a server or a player, with their copies. */
  noted(outbox: Outbox, owner: string): Promise<{ key: Key; copies: readonly Copy[] }[]>;
  /** For when an interaction has posted or updated it. That may already be behind, so it is redrawn. */
  adopt(outbox: Outbox, key: Key, channel: string, id: string): Promise<void>;
  /** Posts it with an interaction's token, unless it has been posted or may have been. */
  postWith(outbox: Outbox, key: Key, by: Sender): Promise<void>;
}

/** For a message that is posted only once: it has not arrived, nor been refused. One that was deleted stays away. */
export const isUnposted = (copies: readonly Copy[] | undefined): boolean =>
  !copies || (copies.length > 0 && copies.every(({ id }) => !id));

type Owned = { server: Field<string> } | { player: Field<string> };

/**
 * Declares a message that is a view of the store: posted once, and edited whenever it would read differently. The
 * first field of its `shape` is the `server` or the `player` with whose data it is noted.
 */
export function postedMessage<S extends Shape & Owned>(
  name: string,
  shape: S,
  rules: Rules<ValuesOf<NoInfer<S>>>,
): PostedMessage<ValuesOf<S>> {
  type Key = ValuesOf<S>;
  const id = joined(name, ':', shape);
  const ownerOf = (owner: string): { player: string } | { server: string } =>
    Object.keys(shape)[0] === 'player' ? { player: owner } : { server: owner };

  function addressOf(key: Key): Address {
    const [, owner = '', ...rest] = id.write(key).split(':');
    return { ...ownerOf(owner), name: [name, ...rest].join(':') };
  }

  async function run(outbox: Outbox, key: Key, by?: Sender): Promise<number | undefined> {
    const address = addressOf(key);
    const record = await outbox.posted.read(address);
    const copies = record?.value.copies;
    const drawing = await rules.draw(outbox, key, copies);
    if (!drawing) return undefined;
    const { pings, postIn } = drawing;
    const isNew = postIn !== undefined && !copies?.some(({ channel }) => channel === postIn);
    const all: Copy[] = [...(isNew ? [{ channel: postIn }] : []), ...(copies ?? [])];
    if (all.length === 0) return undefined;
    const drawn = by?.message ?? drawing.message();
    const times = [drawing.againAt];
    for (const copy of all) {
      const { channel } = copy;
      const isWhole = !drawn.files?.length || by !== undefined || (await mayAttach(outbox, address, channel));
      const delivery: Delivery = {
        outbox,
        address,
        record,
        message: isWhole ? drawn : inWords(drawn),
        pings,
      };
      const tell = async (problem?: Problem | 'failed'): Promise<unknown> =>
        channel === postIn && rules.settled?.(outbox, key, channel, problem);
      const outcome = await deliver(delivery, copy, channel === postIn, by?.send).catch(
        async (error: unknown) => {
          await tell('failed');
          throw error;
        },
      );
      if ('againAt' in outcome) times.push(outcome.againAt);
      else if ('problem' in outcome) await tell(outcome.problem);
      else {
        await tell();
        times.push(await redraw(delivery, outcome));
      }
    }
    const soonest = Math.min(...times.filter((time) => time !== undefined));
    return Number.isFinite(soonest) ? soonest : undefined;
  }

  const message: PostedMessage<Key> = {
    ...job(name, shape, { ...rules, run }),
    addressOf,
    draw: (...about) => rules.draw(...about),
    copiesOf: async ({ posted }, key) =>
      (await unlessUnreadable(posted.read(addressOf(key))))?.value.copies ?? [],
    async noted({ posted }, owner) {
      return [...(await posted.list(ownerOf(owner), `${name}:`))].flatMap(([field, { copies }]) => {
        const key = id.read(`${name}:${owner}${field.slice(name.length)}`);
        return key ? { key, copies } : [];
      });
    },
    async adopt(outbox, key, channel, messageId) {
      await outbox.posted.update(addressOf(key), outbox.now(), (copies = []) => [
        { ...copies.find((copy) => copy.id === messageId), channel, id: messageId, shows: randomUUID() },
      ]);
      await outbox.refresh(message, key);
    },
    async postWith(outbox, key, by) {
      const againAt = await run(outbox, key, by);
      await (againAt === undefined ? outbox.cancel(message, key) : outbox.refresh(message, key, againAt));
    },
  };
  return message;
}

/** For when a thread has reopened or a channel's permissions have changed: edits that it refused are tried at once. */
export async function retryRefused(
  outbox: Outbox,
  jobs: readonly Job[],
  server: string,
  channel: string,
): Promise<void> {
  const isRefused = (copy: Copy): boolean => copy.channel === channel && copy.refused !== undefined;
  for (const [name, { copies }] of await outbox.posted.list({ server })) {
    if (!copies.some(isRefused)) continue;
    await outbox.posted.update({ server, name }, outbox.now(), (now) =>
      now?.map((copy) => (isRefused(copy) ? { ...copy, refused: undefined } : copy)),
    );
    const text = name.replace(/:|$/, (colon) => `:${server}${colon}`);
    for (const each of jobs) if (each.id.read(text)) await outbox.refresh(each, each.id.read(text));
  }
}
