import { RateLimitError } from 'discord.js';
import { FEATURES } from '../discord/features/index.ts';
import type { KeepersTools } from '../discord/kit/keeper.ts';
import { unlessUnreadable, type Upkeep } from '../store/index.ts';

/** For work that a later release asked for or stored. That release may be running again by then. */
const NOT_UNDERSTOOD_RETRY_MS = 60 * 60 * 1000;

/** Does one piece of leased upkeep. After a failure it is left to its lease. */
export async function keepUp(tools: KeepersTools, upkeep: Upkeep): Promise<void> {
  const { play, now } = tools;
  const keeper = FEATURES.map(({ keepers }) => keepers?.[upkeep.topic]).find(Boolean);
  try {
    const done = keeper && (await unlessUnreadable(keeper(tools, upkeep).then((nextAt) => ({ nextAt }))));
    await play.upkeep.release(upkeep, done ? done.nextAt : now() + NOT_UNDERSTOOD_RETRY_MS);
  } catch (error) {
    if (!(error instanceof RateLimitError)) throw error;
    await play.upkeep.rest(upkeep.lane, error.retryAfter);
    await play.upkeep.release(upkeep, now());
  }
}
