import { fromOf, HOME, RESERVE, toOf, WASTE } from '../search/packed-table.ts';

/** What a card is worth in each place, beside one in the tableau. */
const WORTH = new Int8Array(HOME + 1);
WORTH[HOME] = 2;
WORTH[WASTE] = -3;
WORTH[RESERVE] = -3;

/** A rough guess at what moves gain, to choose between equally short ways and to order the menu. */
export const worthOf = (moves: readonly number[]): number =>
  moves.reduce((sum, move) => sum + (WORTH[toOf(move)] as number) - (WORTH[fromOf(move)] as number), 0);
