import { randomUUID } from 'node:crypto';
import { type Command, type Database } from './database.ts';
import { StoreUnavailable, unlessUnreadable } from './errors.ts';
import { timetableKeys } from './keys.ts';

/** What a process has taken and not dealt with by then is taken again, by any process. */
export const LEASE_MS = 30_000;
const AT_A_TIME = 500;

const ticketFor = (text: string): string => `${randomUUID()} ${text}`;
const textOf = (ticket: string): string => ticket.slice(ticket.indexOf(' ') + 1);

export interface Due {
  readonly text: string;
  /** It was put down for a time, not for at once. */
  readonly wasTimed: boolean;
}

/**
 * Lines of text that fall due by the bot's clock. BullMQ's own delays follow the machine's, which tests and the
 * playground do not move. Each line is handed over at least once, whenever a process is killed.
 */
export class Timetable {
  readonly #db: Database;
  readonly #keys: ReturnType<typeof timetableKeys>;

  constructor(db: Database, name: 'watched' | 'jobs' | 'changes') {
    this.#db = db;
    this.#keys = timetableKeys(name);
  }

  /** The earliest time asked for stands. */
  async put(text: string, at = 0): Promise<void> {
    await unlessUnreadable(this.#db.run('zadd', this.#keys.due, 'lt', at, text));
  }

  async remove(text: string): Promise<void> {
    await unlessUnreadable(this.#db.run('zrem', this.#keys.due, text));
  }

  /** Makes `text` due once `work` is done. No commit can span both, so it is written first, under a lease. */
  async after<Result>(text: string, now: number, work: () => Promise<Result>): Promise<Result> {
    const { due, taken } = this.#keys;
    const ticket = ticketFor(text);
    await unlessUnreadable(this.#db.run('zadd', taken, now + LEASE_MS, ticket));
    const result = await work();
    const release: Command[] = [
      ['zadd', due, 0, text],
      ['zrem', taken, ticket],
    ];
    await unlessUnreadable(this.#db.commit([], release)).catch((error: unknown) => {
      // The work is saved, and the lease stands in for this.
      if (!(error instanceof StoreUnavailable)) throw error;
    });
    return result;
  }

  /** Hands over the lines that have been due longest, up to a number that takes only a moment. */
  async drain(now: number, handle: (due: Due[]) => Promise<unknown>): Promise<void> {
    const { due, taken } = this.#keys;
    const [scored, lapsed] = await this.#db.runAll<[string[] | string[][], string[]]>(
      ['zrangebyscore', due, 0, now, 'withscores', 'limit', 0, AT_A_TIME],
      ['zrangebyscore', taken, 0, now, 'limit', 0, AT_A_TIME],
    );
    const fresh = scored
      .flat()
      .flatMap((text, at, all) => (at % 2 ? [] : { text, wasTimed: Number(all[at + 1]) > 0 }));
    if (fresh.length + lapsed.length === 0) return;
    const tickets = fresh.map(({ text }) => ticketFor(text));
    const lease: Command[] = [
      ['zadd', taken, ...tickets.flatMap((ticket) => [now + LEASE_MS, ticket])],
      ['zrem', due, ...fresh.map(({ text }) => text)],
    ];
    if (fresh.length > 0) await this.#db.commit([], lease);
    await handle([...fresh, ...lapsed.map((ticket) => ({ text: textOf(ticket), wasTimed: true }))]);
    await this.#db.run('zrem', taken, ...tickets, ...lapsed);
  }
}
