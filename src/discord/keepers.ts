import { dailyKeepers } from './daily/keepers.ts';
import type { Keeper } from './keeper.ts';
import { keepRace } from './race/upkeep.ts';

/** Who does each topic's upkeep. */
export const KEEPERS: Partial<Record<string, Keeper>> = {
  ...dailyKeepers,
  race: keepRace,
};
