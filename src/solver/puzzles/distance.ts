import { RANKS, type Source, type View } from '../../engine/index.ts';
import { CARD, codeOf, HEIGHT, HOME, type PackedTable, RESERVE, WASTE } from '../search/packed-table.ts';
import type { Goal } from './goal.ts';

/** How far a table is from a goal, by the moves that anyone can count off. */
export interface Distance {
  /** No line reaches the goal in fewer moves from the table as it stands. It is 0 only once the goal is reached. */
  fewestMoves(): number;
  /** As of that count, a bit for each pile with a card that it includes. */
  readonly holders: number;
}

export const packedPile = (pile: Source): number =>
  pile === 'waste' ? WASTE : pile === 'reserve' ? RESERVE : pile;

export function distanceTo(goal: Goal, view: View, table: PackedTable): Distance {
  if (goal.aim === 'home') return new WantedCards(table, codeOf(view, goal.card), goal.copies);
  if (goal.aim === 'win') return { fewestMoves: () => movesToWin(table), holders: -1 };
  const pile = packedPile(goal.pile);
  return { fewestMoves: () => table.size(pile), holders: 1 << pile };
}

const lowestOfSuit = new Uint8Array(4);

/** With one deck: every card goes home, and one that lies over a lower card of its suit moves aside first. */
function movesToWin(table: PackedTable): number {
  let moves = 0;
  for (let pile = 0; pile < HOME; pile = table.pileAfter(pile)) {
    lowestOfSuit.fill(HEIGHT);
    for (let depth = 1; depth <= table.size(pile); depth++) {
      const card = table.cardAt(pile, depth) & CARD;
      const isInTheWay = (card & HEIGHT) > (lowestOfSuit[card >> 4] as number);
      if (!isInTheWay) lowestOfSuit[card >> 4] = card & HEIGHT;
      moves += isInTheWay ? 2 : 1;
    }
  }
  return moves;
}

const MOST_COPIES = 2;
/** Longer than any line: a wanted card is in the stock. */
const OUT_OF_REACH = 1_000_000;

/** The cards that must go home for one to get there: itself, and those of its suit that its foundation still lacks. */
class WantedCards implements Distance {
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

  private survey(): void {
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
  }

  /**
   * Some copy of each wanted card must move, and so must every card on top of it; one that covers a lower wanted card
   * must move twice, aside and then home. A take-back saves none of this, since what comes off a foundation has to go back.
   */
  fewestMoves(): number {
    this.survey();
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
