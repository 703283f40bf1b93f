import type { Keeper } from '../keeper.ts';

export const dailyKeepers: Record<string, Keeper> = {};
