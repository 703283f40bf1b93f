import { RANKS } from '../../engine/index.ts';
import { CARD, HEIGHT, HOME, type PackedTable } from '../search/packed-table.ts';

const MOST_COPIES = 2;
/** Longer than any line: a wanted card is in the stock. */
const OUT_OF_REACH = 1_000_000;

/**
 * The cards that must go home to reach a goal: the goal card, and those of its suit that its foundation
 * still lacks. `survey` finds them on the table as it stands, and the rest answers for that moment.
 */
export class WantedCards {
  /** A bit for each pile that holds a wanted card. */
  holders = 0;
  private readonly table: PackedTable;
  private readonly goal: number;
  /** The foundation that the goal card must reach: of twins, the longer for the first copy. */
  private readonly foundation: number;

  private lowest = 0;
  /** By height: how many copies lie on the table, and the pile and depth of each. */
  private readonly copies = new Uint8Array(RANKS.length);
  private readonly piles = new Uint8Array(RANKS.length * MOST_COPIES);
  private readonly depths = new Uint8Array(RANKS.length * MOST_COPIES);
  /** By pile: how many cards lie under everything that `cheapest` has so far had to move. */
  private readonly untouched = new Uint8Array(HOME);

  constructor(table: PackedTable, goal: number, copiesHome: number) {
    this.table = table;
    this.goal = goal;
    this.foundation = (goal >> 4) * table.perSuit + copiesHome - 1;
  }

  survey(): this {
    const { table, goal, copies } = this;
    this.lowest = table.foundations[this.foundation] as number;
    const first = (goal & ~HEIGHT) + this.lowest;
    this.holders = 0;
    for (let height = this.lowest; height <= (goal & HEIGHT); height++) copies[height] = 0;
    for (let pile = 0; pile < HOME; pile = table.pileAfter(pile)) {
      for (let depth = (this.untouched[pile] = table.size(pile)); depth > 0; depth--) {
        const card = table.cardAt(pile, depth) & CARD;
        if (card < first || card > goal) continue;
        const height = card & HEIGHT;
        const at = height * MOST_COPIES + (copies[height] as number);
        copies[height] = (copies[height] as number) + 1;
        this.piles[at] = pile;
        this.depths[at] = depth;
        this.holders |= 1 << pile;
      }
    }
    return this;
  }

  count(): number {
    return Math.max((this.goal & HEIGHT) + 1 - this.lowest, 0);
  }

  /**
   * No line reaches the goal in fewer moves. Some copy of each wanted card must move, and so must every card
   * on top of it; one that covers a lower wanted card must move twice, aside and then home. A take-back saves
   * none of this, since what comes off a foundation has to go back. It is 0 only once the goal is reached.
   */
  fewestMoves(): number {
    return this.cheapest(this.lowest);
  }

  private cheapest(height: number): number {
    if (height > (this.goal & HEIGHT)) return 0;
    let fewest = OUT_OF_REACH;
    for (let copy = 0; copy < (this.copies[height] as number); copy++) {
      const pile = this.piles[height * MOST_COPIES + copy] as number;
      const under = (this.depths[height * MOST_COPIES + copy] as number) - 1;
      const before = this.untouched[pile] as number;
      this.untouched[pile] = Math.min(before, under);
      fewest = Math.min(fewest, Math.max(before - under, 1) + this.cheapest(height + 1));
      this.untouched[pile] = before;
    }
    return fewest;
  }
}
