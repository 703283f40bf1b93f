import type { Move, View } from '../../engine/index.ts';
import { listMoves, MOST_MOVES, unpackMove } from '../search/packed-moves.ts';
import { codeOf, fromOf, HOME, PackedTable } from '../search/packed-table.ts';
import type { Goal } from './goal.ts';
import { WantedCards } from './wanted-cards.ts';

const EVERY_PILE = -1;

const listed = new Uint16Array(MOST_MOVES);

/**
 * An exhaustive search for a goal over every single move but the draw. Nothing is played automatically, since
 * a move that is safe for winning still costs a move. It skips only what cannot be shorter: a table that differs
 * by the order of its piles, one that has already failed with as many moves left, and one that needs more moves
 * than are left by the count of `WantedCards`.
 */
export class GoalSearch {
  readonly table: PackedTable;
  readonly wanted: WantedCards;
  /** How many positions have had their moves tried. */
  private opened = 0;
  private readonly budget: number;
  /** By position, the most moves that are known to be too few. */
  private readonly tooFew = new Map<number, number>();

  /** The table is the view's own. It is moved about and put back, so that searches can take turns with it. */
  constructor(view: View, table: PackedTable, { card, copies }: Goal & { aim: 'home' }, budget = Infinity) {
    this.table = table;
    this.wanted = new WantedCards(table, codeOf(view, card), copies);
    this.budget = budget;
  }

  /** Once the budget of positions is spent, a "no" proves nothing. */
  isSpent(): boolean {
    return this.opened > this.budget;
  }

  moves(): number[] {
    const moves: number[] = [];
    const count = listMoves(this.table, listed);
    for (let at = 0; at < count; at++) moves.push(listed[at] as number);
    return moves;
  }

  /** No line is shorter than this. */
  fewestMoves(): number {
    return this.wanted.survey().fewestMoves();
  }

  private reachesWithin(left: number): boolean {
    const fewest = this.fewestMoves();
    if (fewest === 0) return true;
    if (fewest > left || this.isSpent()) return false;
    const key = this.table.key();
    if ((this.tooFew.get(key) ?? 0) >= left) return false;
    this.opened++;
    // With no move to spare, none can be made from a pile that the count leaves out.
    const sources = fewest === left ? this.wanted.holders | (1 << HOME) : EVERY_PILE;
    for (const move of this.moves()) {
      if (sources & (1 << fromOf(move)) && this.reachesBy(move, left)) return true;
    }
    this.tooFew.set(key, left);
    return false;
  }

  /** Whether a line of at most `left` moves that begins with this one reaches the goal. */
  reachesBy(move: number, left: number): boolean {
    const { table } = this;
    table.play(move);
    const reaches = this.reachesWithin(left - 1);
    table.undoTo(table.moveCount - 1);
    return reaches;
  }

  /** The length of the shortest line, if it is at most `most`. */
  shortest(most: number): number | undefined {
    for (let length = this.fewestMoves(); length <= most; length++) {
      if (this.reachesWithin(length)) return length;
    }
    return undefined;
  }
}

/** The next move of a shortest line to the goal. Undefined if none fits the moves left, or it is reached. */
export function puzzleHint(view: View, goal: Goal, movesLeft: number): Move | undefined {
  if (goal.aim !== 'home') return undefined;
  const search = new GoalSearch(view, new PackedTable(view), goal);
  const length = search.shortest(movesLeft);
  const move = length ? search.moves().find((each) => search.reachesBy(each, length)) : undefined;
  return move === undefined ? undefined : unpackMove(search.table, move);
}
