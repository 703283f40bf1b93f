import { LRUCache } from 'lru-cache';
import { type Play, type Settings, StoreUnavailable, UnreadableRecord } from '../../play/index.ts';

/** How long a press may miss a choice that was made through another process. */
const REMEMBERED_MS = 60_000;

/** Each player's `/settings language`, remembered briefly so that a press need not ask Redis for it. */
export class ChosenLanguages {
  readonly #players: Play['players'];
  readonly #known: LRUCache<string, Pick<Settings, 'language'>>;

  constructor({ players }: Play, now: () => number) {
    this.#players = players;
    this.#known = new LRUCache({ max: 20_000, ttl: REMEMBERED_MS, ttlResolution: 0, perf: { now } });
  }

  remembered(player: string): string | undefined {
    return this.#known.get(player)?.language;
  }

  note(player: string, { language }: Settings): void {
    this.#known.set(player, { language });
  }

  /** A command always reads the choice afresh. If that cannot be done, the player is still answered. */
  async read(player: string, isCommand: boolean): Promise<string | undefined> {
    try {
      if (isCommand || !this.#known.has(player)) this.note(player, await this.#players.settings(player));
    } catch (error) {
      if (!(error instanceof StoreUnavailable || error instanceof UnreadableRecord)) throw error;
    }
    return this.remembered(player);
  }
}
