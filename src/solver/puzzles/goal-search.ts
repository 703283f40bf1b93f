import type { Move, View } from '../../engine/index.ts';
import { isSafe, listMoves, MOST_MOVES, unpackMove } from '../search/packed-moves.ts';
import { fromOf, HEIGHT, HOME, PackedTable, packMove, toOf, WASTE } from '../search/packed-table.ts';
import { type Distance, distanceTo, packedPile } from './distance.ts';
import type { Goal } from './goal.ts';

const EVERY_PILE = -1;

const listed = new Uint16Array(MOST_MOVES);

/**
 * An exhaustive search for a goal over every single move but the draw. It skips only what cannot be shorter: a table
 * that differs by the order of its piles, one that has already failed with as many moves left, and one that needs
 * more moves than are left by the count of `Distance`.
 */
export class GoalSearch {
  readonly table: PackedTable;
  readonly distance: Distance;
  private readonly goal: Goal;
  /** The tableau pile to clear, which unlike the others cannot change places with another. */
  private readonly named: number | undefined;
  /** How many positions have had their moves tried. */
  private opened = 0;
  private readonly budget: number;
  /** By position, the most moves that are known to be too few. */
  private readonly tooFew = new Map<number, number>();

  /** The table is the view's own. It is moved about and put back, so that searches can take turns with it. */
  constructor(view: View, table: PackedTable, goal: Goal, budget = Infinity) {
    this.table = table;
    this.distance = distanceTo(goal, view, table);
    this.goal = goal;
    this.named = goal.aim === 'clear' && packedPile(goal.pile) < WASTE ? packedPile(goal.pile) : undefined;
    this.budget = budget;
  }

  /** Once the budget of positions is spent, a "no" proves nothing. */
  isSpent(): boolean {
    return this.opened > this.budget;
  }

  key(): number {
    const { table, named } = this;
    return table.key() + (named === undefined ? 0 : table.hashOf(named, table.size(named)));
  }

  moves(): number[] {
    const { table, named } = this;
    const moves: number[] = [];
    const count = listMoves(table, listed);
    for (let at = 0; at < count; at++) moves.push(listed[at] as number);
    if (this.goal.aim === 'win') {
      // Every card must go home, so sending a safe one at once lengthens no win. For another aim it could cost a move.
      const safe = moves.find((move) => toOf(move) === HOME && isSafe(table, fromOf(move)));
      return safe === undefined ? moves : [safe];
    }
    // `listMoves` leaves out a lone card's move to a space, which clears its pile.
    if (named === undefined || table.size(named) !== 1) return moves;
    const [card, space] = [table.top(named), table.sizes.indexOf(0)];
    const fits = space >= 0 && space < table.piles && [-1, card & HEIGHT].includes(table.spaceHeight);
    return fits ? [...moves, packMove(named, space, card)] : moves;
  }

  private reachesWithin(left: number): boolean {
    const fewest = this.distance.fewestMoves();
    if (fewest === 0) return true;
    if (fewest > left || this.isSpent()) return false;
    const key = this.key();
    if ((this.tooFew.get(key) ?? 0) >= left) return false;
    this.opened++;
    // With no move to spare, none can be made from a pile that the count leaves out.
    const sources = fewest === left ? this.distance.holders | (1 << HOME) : EVERY_PILE;
    for (const move of this.moves()) {
      if (sources & (1 << fromOf(move)) && this.reachesBy(move, left)) return true;
    }
    this.tooFew.set(key, left);
    return false;
  }

  /** Whether a line of at most `left` moves that begins with this one reaches the goal. */
  private reachesBy(move: number, left: number): boolean {
    const { table } = this;
    table.play(move);
    const reaches = this.reachesWithin(left - 1);
    table.undoTo(table.moveCount - 1);
    return reaches;
  }

  /** The length of the shortest line, if it is at most `most`. */
  shortest(most: number): number | undefined {
    for (let length = this.distance.fewestMoves(); length <= most; length++) {
      if (this.reachesWithin(length)) return length;
    }
    return undefined;
  }

  /** Every line of the shortest length, with the table standing at the end of each as it is given. */
  *lines(shortest: number): Generator<number[]> {
    if (shortest === 0) {
      yield [];
      return;
    }
    const { table } = this;
    const { moveCount } = table;
    for (const move of this.moves()) {
      if (!this.reachesBy(move, shortest)) continue;
      table.play(move);
      try {
        for (const rest of this.lines(shortest - 1)) yield [move, ...rest];
      } finally {
        table.undoTo(moveCount);
      }
    }
  }
}

/** The next move of a shortest line to the goal. Undefined if none fits the moves left, or it is reached. */
export function puzzleHint(view: View, goal: Goal, movesLeft: number): Move | undefined {
  const search = new GoalSearch(view, new PackedTable(view), goal);
  const length = search.shortest(movesLeft);
  const [[move] = []] = length ? search.lines(length) : [];
  return move === undefined ? undefined : unpackMove(search.table, move);
}
