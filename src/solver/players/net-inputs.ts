import { CARD, HEIGHT, HOME, type PackedTable, WASTE } from '../search/packed-table.ts';
import { FEATURE_COUNT, HEIGHTS, listFeatures, STEPS, ZONES } from './features.ts';
import { GRADES, type Outlook } from './outlook.ts';

/** Where the card lies that must go home just before another, from the handiest place to the worst. */
const [READY, ABOVE, IN_TABLEAU, IN_RESERVE, IN_WASTE, UNSEEN, BELOW] = [0, 1, 2, 3, 4, 5, 6];
const WHEREABOUTS = 7;
const WASTE_TOPS = 4;
const MOST_IN_STOCK = 64;

let inputCount = FEATURE_COUNT;
const allot = (length: number): number => (inputCount += length) - length;

/** The size of the stock. */
const STOCK_SIZE = allot(MOST_IN_STOCK + 1);
/** Each card: zone, the whereabouts of the one before it, height. */
const BEFORE = allot(ZONES * WHEREABOUTS * HEIGHTS);
/** Each card that waits for one on the table: zone, that one's whereabouts, how many lie on it. */
const BEFORE_COVERED = allot(ZONES * WHEREABOUTS * STEPS);
/** Each height: how many are unseen, and whether a pile takes it. */
const UNSEEN_COUNT = allot(HEIGHTS * GRADES * 2);
/** Each height: how many are in the tableau or reserve, and how many in the waste. */
const LAID_COUNT = allot(HEIGHTS * STEPS);
const WASTE_COUNT = allot(HEIGHTS * STEPS);
/** The waste's top cards: how far down, height. */
const TOP_HEIGHT = allot(WASTE_TOPS * HEIGHTS);
/** The same: how far down, how many cards must be built before a pile takes it. */
const TOP_GAP = allot(WASTE_TOPS * HEIGHTS);

export const INPUT_COUNT = inputCount;

/** For each card, the pile and depth of up to two copies. A depth of 0 is no copy. */
const places = new Uint16Array((CARD + 1) * 2);
const laid = new Uint8Array(HEIGHT + 1);
const wasted = new Uint8Array(HEIGHT + 1);

/**
 * Writes the inputs that are on for this table, and returns their number: the features of a score, then those
 * that span piles, which would be too slow to list at every position of a search.
 */
export function listInputs(table: PackedTable, outlook: Outlook, inputs: Uint16Array): number {
  let count = listFeatures(table, outlook, inputs);
  inputs[count++] = STOCK_SIZE + Math.min(table.stockSize, MOST_IN_STOCK);
  locateCards(table);
  count = listPredecessors(table, inputs, count);

  let taken = 0;
  for (let pile = 0; pile < table.piles; pile++) {
    const height = table.takes[table.top(pile) & HEIGHT] as number;
    if (height >= 0) taken |= 1 << height;
  }
  for (let height = 0; height < HEIGHTS; height++) {
    const unseen = outlook.supply[height] as number;
    inputs[count++] = UNSEEN_COUNT + (height * GRADES + unseen) * 2 + ((taken >> height) & 1);
    inputs[count++] = LAID_COUNT + height * STEPS + Math.min(laid[height] as number, STEPS - 1);
    inputs[count++] = WASTE_COUNT + height * STEPS + Math.min(wasted[height] as number, STEPS - 1);
  }
  for (let down = 0; down < Math.min(WASTE_TOPS, table.size(WASTE)); down++) {
    const height = table.cardAt(WASTE, table.size(WASTE) - down) & HEIGHT;
    let gap = 0;
    while (gap < HEIGHTS - 1 && ((taken >> ((height + gap) % HEIGHTS)) & 1) === 0) gap++;
    inputs[count++] = TOP_HEIGHT + down * HEIGHTS + height;
    inputs[count++] = TOP_GAP + down * HEIGHTS + gap;
  }
  return count;
}

function locateCards(table: PackedTable): void {
  places.fill(0);
  laid.fill(0);
  wasted.fill(0);
  for (let pile = 0; pile < HOME; pile = table.pileAfter(pile)) {
    const counts = pile === WASTE ? wasted : laid;
    for (let depth = 1; depth <= table.size(pile); depth++) {
      const card = table.cardAt(pile, depth) & CARD;
      places[card * 2 + (places[card * 2] === 0 ? 0 : 1)] = (pile << 8) | depth;
      counts[card & HEIGHT] = (counts[card & HEIGHT] as number) + 1;
    }
  }
}

function listPredecessors(table: PackedTable, inputs: Uint16Array, offset: number): number {
  let count = offset;
  for (let pile = 0; pile < HOME; pile = table.pileAfter(pile)) {
    const zone = pile < WASTE ? 0 : pile - WASTE + 1;
    for (let depth = 1; depth <= table.size(pile); depth++) {
      const card = table.cardAt(pile, depth) & CARD;
      // Whereabouts, and then how many cards lie on it, so that the least is the handier copy.
      let handiest = READY;
      if (table.foundationFor(card) < 0) {
        handiest = whereabouts(table, places[card * 2 - 2] as number, pile, depth);
        if (table.perSuit > 1) {
          handiest = Math.min(handiest, whereabouts(table, places[card * 2 - 1] as number, pile, depth));
        }
      }
      const where = Math.floor(handiest / STEPS);
      inputs[count++] = BEFORE + (zone * WHEREABOUTS + where) * HEIGHTS + (card & HEIGHT);
      if (where !== READY && where !== UNSEEN) {
        inputs[count++] = BEFORE_COVERED + zone * WHEREABOUTS * STEPS + handiest;
      }
    }
  }
  return count;
}

/** Where a place is, as seen from a card at this pile and depth. */
function whereabouts(table: PackedTable, place: number, fromPile: number, fromDepth: number): number {
  const pile = place >> 8;
  const depth = place & 255;
  if (depth === 0) return UNSEEN * STEPS;
  if (pile === fromPile) {
    return (depth > fromDepth ? ABOVE : BELOW) * STEPS + Math.min(Math.abs(depth - fromDepth), STEPS - 1);
  }
  const where = pile < WASTE ? IN_TABLEAU : pile === WASTE ? IN_WASTE : IN_RESERVE;
  return where * STEPS + Math.min(table.size(pile) - depth, STEPS - 1);
}
