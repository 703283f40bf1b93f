import { LRUCache } from 'lru-cache';

/** How long a change waits for the one before. After that it goes anyway, and is repeated at the end. */
const WAIT_MS = 1000;
const REMEMBERED_MESSAGES = 10_000;

export interface Change<Result> {
  /** The interaction that makes it. */
  readonly by: string;
  readonly send: () => Promise<Result>;
  readonly sendAgain: () => Promise<unknown>;
}

interface Line {
  newest: { readonly change: Change<unknown>; hasBegun: boolean };
  last: Promise<unknown>;
  unfinished: number;
  /** An older change may have landed on top of the newest. */
  isInDoubt: boolean;
}

function waitBriefly(earlier: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, WAIT_MS);
    void earlier.then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/** Discord applies requests as they reach it. This sees that a message ends up showing its newest change. */
export class MessageOrder {
  readonly #lines = new Map<string, Line>();
  readonly #changedBy = new LRUCache<string, string>({ max: REMEMBERED_MESSAGES });

  wasChangedByAnother(message: string, interaction: string): boolean {
    return (this.#changedBy.get(message) ?? interaction) !== interaction;
  }

  async change<Result>(message: string, change: Change<Result>): Promise<Result> {
    const own = { change, hasBegun: false };
    const earlier = this.#lines.get(message);
    const line = earlier ?? { newest: own, last: Promise.resolve(), unfinished: 0, isInDoubt: false };
    const sending = (earlier ? waitBriefly(earlier.last) : line.last).then(() => {
      own.hasBegun = true;
      return change.send();
    });
    line.newest = own;
    line.last = sending.catch(() => undefined);
    line.unfinished++;
    this.#lines.set(message, line);
    this.#changedBy.set(message, change.by);
    try {
      return await sending;
    } finally {
      line.isInDoubt ||= line.newest !== own && line.newest.hasBegun;
      if (--line.unfinished === 0) await this.#close(message, line);
    }
  }

  async #close(message: string, { newest: { change }, isInDoubt }: Line): Promise<void> {
    this.#lines.delete(message);
    // The newest change's token may be dead, which is no failure of the change that finished last.
    if (isInDoubt) await this.change(message, { ...change, send: change.sendAgain }).catch(() => undefined);
  }
}
