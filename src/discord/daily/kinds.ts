import { RULES } from '../../engine/index.ts';
import type { DailyKind } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';

/** What stands for a daily in a list: `Czarina`, or `Puzzle`. */
export const dailyName = (words: Words, kind: DailyKind): string =>
  kind === 'puzzle' ? words.dailyPuzzle.name : RULES[kind].name;

/** The argument of a message that has a wording for the puzzle, and takes any other name as a game's. */
export const named = (kind: DailyKind): { game: string } => ({
  game: kind === 'puzzle' ? kind : RULES[kind].name,
});
