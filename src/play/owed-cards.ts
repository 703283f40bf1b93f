import type { AttemptId } from '../store/index.ts';
import type { Context } from './context.ts';
import { openAttempt } from './modes/daily.ts';
import type { Facts } from './modes/index.ts';

/** A channel, from an interaction on. */
export interface Place {
  readonly channel: string;
  readonly after: string;
}

/** One chance to post a message. */
export interface Courier {
  readonly place: Place;
  /** Whether an earlier try's message is there. */
  readonly lookIn: (place: Place) => Promise<'found' | 'absent' | 'unknown'>;
  readonly post: () => Promise<unknown>;
}

/** A daily's result card is owed from just before the attempt ends until the card is known to have arrived. */
export class OwedCards {
  readonly #context: Context;
  readonly #underWay = new Set<string>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** The player's attempts in this server that still lack their card. Once its day is over, none is owed. */
  async of(server: string, player: string): Promise<Facts<'daily' | 'daily-puzzle'>[]> {
    const owed: Facts<'daily' | 'daily-puzzle'>[] = [];
    for (const id of await this.#context.store.players.owedCards.all(player)) {
      const attempt = await openAttempt(this.#context, id);
      if (attempt?.secretUntil === undefined || attempt.closed === 'struck') await this.waive(id);
      else if (attempt.closed && id.server === server) owed.push(attempt.facts);
    }
    return owed;
  }

  waive(id: AttemptId): Promise<void> {
    return this.#context.store.players.owedCards.remove(id);
  }

  /** Posts the card, unless it has been posted or may have been. */
  async pay(id: AttemptId, courier: Courier): Promise<void> {
    const name = [id.server, id.player, id.date, id.kind].join();
    if (this.#underWay.has(name)) return;
    this.#underWay.add(name);
    try {
      if (await this.#arrives(id, courier)) await this.waive(id);
    } finally {
      this.#underWay.delete(name);
    }
  }

  async #arrives(id: AttemptId, { place, lookIn, post }: Courier): Promise<boolean> {
    const { owedCards } = this.#context.store.players;
    const owed = await owedCards.read(id);
    if (!owed) return false;
    const earlier = owed.value.sent ? await lookIn(owed.value.sent) : 'absent';
    if (earlier !== 'absent') return earlier === 'found';
    if (!(await owedCards.replace(id, owed, { sent: place }))) return false;
    await post();
    return true;
  }
}
