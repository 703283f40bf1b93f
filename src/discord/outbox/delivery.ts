// The one way to post a message once, and to edit it. Each step is noted before it is taken, so a kill loses none.
import { randomBytes, randomUUID } from 'node:crypto';
import type { APIAllowedMentions } from 'discord.js';
import type { Address, Copy, PostedStore } from '../../store/posted.ts';
import type { Message } from '../kit/answer.ts';
import type { Outbox } from '../kit/job.ts';
import { digestOf, edit, firstIdAt, lookFor, markOf, post } from './channel.ts';
import { blamePictures } from './pictures.ts';
import { mayHaveArrived, type Refusal, refusalIn } from './refusals.ts';

/** Discord remembers a nonce for "a few minutes". */
const NONCE_TRUSTED_MS = 90_000;
/** A try that has no nonce may be under way for this long. */
const UNDER_WAY_MS = 60_000;
/** Our clock may be this far ahead of Discord's. */
const CLOCK_SLIP_MS = 5 * 60_000;
/** Discord bans a bot for many refused requests. */
const AFTER_REFUSAL_MS = 60_000;

export type Problem = Exclude<Refusal, 'gone'> | 'not-confirmed';
/** Posts the message some other way than with the bot's token, and gives its id. */
export type Send = () => Promise<string>;
type Arrived = Copy & { readonly id: string };

export interface Delivery {
  readonly outbox: Outbox;
  readonly address: Address;
  /** As it was when the message was drawn. */
  readonly record: Awaited<ReturnType<PostedStore['read']>>;
  readonly message: Message;
  readonly pings: APIAllowedMentions | undefined;
}

const showing = ({ components, files = [] }: Message): string =>
  digestOf(JSON.stringify(components), ...files.map(({ attachment }) => attachment));

/** Changes or drops the copy in one channel, if it is still noted. */
async function note(
  { outbox, address }: Delivery,
  channel: string,
  change: (copy: Copy) => Copy | [],
): Promise<void> {
  await outbox.posted.update(address, outbox.now(), (copies) =>
    copies?.flatMap((copy) => (copy.channel === channel ? change(copy) : copy)),
  );
}

/** Finds out whether earlier tries arrived, and posts if none did and it is still wanted. */
export async function deliver(
  delivery: Delivery,
  copy: Copy,
  isWanted: boolean,
  send?: Send,
): Promise<Arrived | { problem: Problem } | { againAt: number | undefined }> {
  const { outbox, address, record, message, pings } = delivery;
  const { channel, id, tried } = copy;
  if (id !== undefined) return { ...copy, id };
  const now = outbox.now();
  const age = tried ? Math.abs(now - tried.since) : Infinity;
  const marks = [...new Set([...(tried?.marks ?? []), markOf(message)])];
  const arrived = async (found: string, shows?: string): Promise<Arrived> => {
    await note(delivery, channel, () => ({ channel, id: found, shows }));
    return { channel, id: found, shows };
  };

  const leansOnNonce = isWanted && !send && tried?.nonce !== undefined && age <= NONCE_TRUSTED_MS;
  if (tried && !leansOnNonce) {
    const found = await lookFor(outbox.rest, channel, marks, firstIdAt(tried.since - CLOCK_SLIP_MS)).catch(
      refusalIn,
    );
    if (typeof found === 'object') return arrived(found.id);
    if (found === 'channel-gone') return refused(found);
    if (found !== 'absent') return { problem: 'not-confirmed' };
    if (age < UNDER_WAY_MS) return { againAt: tried.since + UNDER_WAY_MS };
  }
  if (!isWanted) {
    await note(delivery, channel, () => []);
    return { againAt: undefined };
  }

  const nonce = tried?.nonce ?? randomBytes(12).toString('hex');
  const trying = { since: leansOnNonce ? tried.since : now, nonce: send ? undefined : nonce, marks };
  const others = record?.value.copies.filter((other) => other.channel !== channel) ?? [];
  if (!(await outbox.posted.replace(address, record, [{ channel, tried: trying }, ...others], now)))
    return { againAt: now };
  let posted: string;
  try {
    posted = await (send ? send() : post(outbox.rest, channel, message, nonce, pings));
  } catch (error) {
    const isInDoubt = leansOnNonce || mayHaveArrived(error);
    if (!isInDoubt) await note(delivery, channel, () => ({ channel }));
    if (send) throw error;
    const refusal = refusalIn(error);
    if (refusal === 'no-permission' && (await blamePictures(outbox, address, channel, message)))
      return { againAt: now };
    return isInDoubt && refusal !== 'channel-gone' ? { problem: problemOf(refusal) } : refused(refusal);
  }
  // A nonce may have brought back an earlier try, which reads as things then stood.
  return arrived(posted, leansOnNonce ? undefined : showing(message));

  async function refused(refusal: Refusal): Promise<{ problem: Problem }> {
    await note(delivery, channel, () => []);
    return { problem: problemOf(refusal) };
  }
}

const problemOf = (refusal: Refusal): Problem => (refusal === 'gone' ? 'channel-gone' : refusal);

/** Edits a copy that would read differently. Gives the time at which it must be looked at again, if any. */
export async function redraw(
  delivery: Delivery,
  { channel, id, shows, refused }: Arrived,
): Promise<number | undefined> {
  const { outbox, message } = delivery;
  const [wanted, now] = [showing(message), outbox.now()];
  if (shows === wanted) return undefined;
  if (refused && Math.abs(now - refused.at) < AFTER_REFUSAL_MS) return refused.at + AFTER_REFUSAL_MS;
  // Nobody knows what it shows until the edit is answered, nor then if a press has updated it meanwhile.
  const unknown = randomUUID();
  await note(delivery, channel, (copy) => ({ ...copy, shows: unknown }));
  const refusal = await edit(outbox.rest, channel, id, message);
  if (!refusal) {
    await note(delivery, channel, (copy) => (copy.shows === unknown ? { channel, id, shows: wanted } : copy));
    return undefined;
  }
  if (refusal === 'gone' || refusal === 'channel-gone') {
    await note(delivery, channel, (copy) => (copy.id === id ? [] : copy));
    return now;
  }
  if (refusal === 'no-permission' && (await blamePictures(outbox, delivery.address, channel, message)))
    return now;
  // Each wait is as long as all before it, so a month in an archived thread costs sixteen requests.
  const since = refused?.since ?? now;
  await note(delivery, channel, (copy) => ({ ...copy, refused: { since, at: now } }));
  return now + Math.max(AFTER_REFUSAL_MS, now - since);
}
