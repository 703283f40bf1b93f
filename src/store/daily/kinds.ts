import { GAME_KINDS, type GameKind } from '../../engine/index.ts';

/** A server has a daily of each game, and a puzzle. */
export type DailyKind = GameKind | 'puzzle';

export const DAILY_KINDS: readonly DailyKind[] = ['puzzle', ...GAME_KINDS];

export const isDailyKind = (text: string): text is DailyKind => DAILY_KINDS.some((kind) => kind === text);
