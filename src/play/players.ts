import type { GameKind } from '../engine/index.ts';
import type { Level } from '../solver/index.ts';
import type { Settings } from '../store/index.ts';
import type { Context } from './context.ts';
import { PressLimit } from './press-limit.ts';
import { eraseData, exportData, type Withheld } from './privacy.ts';
import { type Statistics, statisticsOf } from './statistics.ts';

/** An export reads all of a player's records. */
const EXPORTS_A_MINUTE = 3;

/** What belongs to a player rather than to a game. */
export class Players {
  /** Counts a player's exports. */
  readonly exportLimit: PressLimit;
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
    this.exportLimit = new PressLimit(EXPORTS_A_MINUTE, context.now);
  }

  async settings(player: string): Promise<Settings> {
    return (await this.#context.store.players.profile(player)).settings;
  }

  changeSettings(player: string, change: Partial<Settings>): Promise<Settings> {
    const known = change.eager === undefined ? {} : { knowsEager: true };
    return this.#context.store.players.changeSettings(player, { ...change, ...known });
  }

  /** With none, the player's level in that game follows their results again. */
  async chooseLevel(player: string, kind: GameKind, level: Level | undefined): Promise<void> {
    const { levels } = await this.settings(player);
    if (levels?.[kind] !== level) await this.changeSettings(player, { levels: { ...levels, [kind]: level } });
  }

  /** Undefined if they are another player's, who has `private` on. */
  async statistics(player: string, asker = player): Promise<Statistics | undefined> {
    if (player !== asker && (await this.settings(player)).private) return undefined;
    return statisticsOf(this.#context, player);
  }

  exportData(player: string, withheld: Withheld): AsyncIterable<string> {
    return exportData(this.#context, player, withheld);
  }

  eraseData(player: string): Promise<void> {
    return eraseData(this.#context, player);
  }
}
