import { dailyKeepers } from './daily/keepers.ts';
import type { Keeper } from './keeper.ts';

/** Who does each topic's upkeep. */
export const KEEPERS: Partial<Record<string, Keeper>> = {
  ...dailyKeepers,
};
