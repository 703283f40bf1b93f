import type { AttemptId } from './contest/contest.ts';
import { type Command, type Database, type Guard, untilCommitted } from './database.ts';
import { unlessUnreadable } from './errors.ts';
import { playerKeys, serverKeys } from './keys.ts';
import { type Stored, stored } from './records/format.ts';
import { type Copy, type Posted, postedFormat } from './records/posted.ts';
import { DAY_SECONDS, KEPT_DAYS } from './retention.ts';

export type { Copy };

/** Whose message it is. A player's are noted in their profile, and so go with their data. */
export type Owner = { readonly server: string } | { readonly player: string };
export type Address = Owner & { readonly name: string };

/** A daily's result card is owed from just before its attempt ends until it is known to have arrived. */
export const cardOf = ({ player, server, date, kind }: AttemptId): Address => ({
  player,
  name: `card:${server}:${date}:${kind}`,
});

/** As long as the standings that a message shows. */
const KEPT_SECONDS = KEPT_DAYS.daily * DAY_SECONDS;

const keyOf = (owner: Owner): string =>
  'player' in owner ? playerKeys.profile(owner.player) : serverKeys.messages(owner.server);

/** Where the bot's messages are. */
export class PostedStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async read(address: Address): Promise<Stored<Posted> | undefined> {
    const text = await this.#db.run<string | null>('hget', keyOf(address), address.name);
    return this.#db.decode(keyOf(address), () => stored(postedFormat, text));
  }

  /** Every readable one whose name starts so. */
  async list(owner: Owner, prefix = ''): Promise<Map<string, Posted>> {
    const key = keyOf(owner);
    const found = new Map<string, Posted>();
    for (const [name, text] of Object.entries((await unlessUnreadable(this.#db.hash(key))) ?? {})) {
      if (!name.startsWith(prefix)) continue;
      const record = await unlessUnreadable(() => this.#db.decode(key, () => postedFormat.read(text)));
      if (record) found.set(name, record);
    }
    return found;
  }

  /** Notes that a message is owed, before it has a channel. */
  async owe(address: Address, now: number): Promise<void> {
    await this.#db.run(
      'hsetnx',
      keyOf(address),
      address.name,
      postedFormat.write({ since: now, copies: [] }),
    );
  }

  /** False if the record is no longer `before`. A new one makes room by letting its server's oldest go. */
  async replace(
    address: Address,
    before: Stored<Posted> | undefined,
    copies: Copy[],
    now: number,
  ): Promise<boolean> {
    const key = keyOf(address);
    const guards: Guard[] = [{ read: ['hget', key, address.name], expected: before?.text ?? null }];
    const text = postedFormat.write({ since: before?.value.since ?? now, copies });
    const writes: Command[] = [['hset', key, address.name, text]];
    // Nothing is noted of a player who has just deleted their data.
    if ('player' in address)
      return await this.#db.commit([...guards, { read: ['exists', key], expected: '1' }], writes);
    for (const [name, { since }] of before ? [] : await this.list(address))
      if (now - since > KEPT_SECONDS * 1000) writes.push(['hdel', key, name]);
    return this.#db.commit(guards, [...writes, ['expire', key, KEPT_SECONDS]]);
  }

  /** Saves what `change` makes of the copies, unless that is undefined. Gives them as they were. */
  async update(
    address: Address,
    now: number,
    change: (copies: Copy[] | undefined) => Copy[] | undefined,
  ): Promise<Copy[]> {
    return untilCommitted(async () => {
      const before = await this.read(address);
      const copies = change(before?.value.copies);
      const isDone =
        !copies || (await this.replace(address, before, copies, now)) || (await this.#isErased(address));
      return isDone ? (before?.value.copies ?? []) : undefined;
    });
  }

  async #isErased(address: Address): Promise<boolean> {
    return 'player' in address && (await this.#db.run('exists', keyOf(address))) === 0;
  }

  async forget(address: Address): Promise<void> {
    await this.#db.run('hdel', keyOf(address), address.name);
  }
}
