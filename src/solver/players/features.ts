import { type PackedTable, CARD, HEIGHT, HOME, PILE_SLOTS, WASTE } from '../search/packed-table.ts';
import { GRADES, type Outlook } from './outlook.ts';
import { PARKED_GRADES, RUN_GRADES, wasteLoad } from './waste-load.ts';

/** Tableau, waste, reserve. */
export const ZONES = 3;
export const HEIGHTS = 13;
/** What a card lies on: nothing, the next rank up, the next rank down, anything else. */
const FOOTINGS = 4;
/** Counts stop at STEPS - 1. */
export const STEPS = 8;

/** The tables of weights, each with its dimensions. A position's score is the sum of the entries it picks. */
const TABLES = {
  /** Each card: zone, footing, height. */
  footing: [ZONES, FOOTINGS, HEIGHTS],
  /** Each card: zone, whether it buries a lower card of its suit, how many lower ranks it buries. */
  burying: [ZONES, 2, HEIGHTS],
  /** Each card: zone, how many cards must go home before it, how many lie on it. */
  distance: [ZONES, STEPS, STEPS],
  /** Each card: zone, its wait for the stock, the shortest wait of a card under it (or none). */
  wait: [ZONES, GRADES, GRADES + 1],
  /** Each tableau pile: whether an earlier pile has the same rank on top, the supply of the rank it takes. */
  landing: [2, GRADES],
  /** Each pile: zone, size. */
  size: [ZONES, 32],
  /** The numbers of spaces, and of tableau piles of one card. */
  room: [4, 6],
  /** Each foundation: size. */
  foundation: [HEIGHTS + 1],
  /** Each tableau pile: the heights of its bottom and top cards. */
  span: [HEIGHTS, HEIGHTS],
  /** Each waste card: the load of digging down to it. */
  load: [RUN_GRADES, PARKED_GRADES],
  /** The waste: its greatest load. */
  peakLoad: [RUN_GRADES, PARKED_GRADES],
} as const;

export type TableName = keyof typeof TABLES;
export const TABLE_NAMES = Object.keys(TABLES) as readonly TableName[];

export const lengthOf = (table: TableName): number => TABLES[table].reduce((all: number, n) => all * n, 1);

/** An entry's place along each of its table's dimensions. */
export function indicesOf(table: TableName, entry: number): number[] {
  let stride = lengthOf(table);
  return TABLES[table].map((length) => Math.floor(entry / (stride /= length)) % length);
}

export const startOf = (table: TableName): number =>
  TABLE_NAMES.slice(0, TABLE_NAMES.indexOf(table)).reduce((sum, name) => sum + lengthOf(name), 0);

export const FEATURE_COUNT = TABLE_NAMES.reduce((sum, name) => sum + lengthOf(name), 0);

/** More than any position has. */
export const MOST_FEATURES = 1024;

const FOOTING = startOf('footing');
const BURYING = startOf('burying');
const DISTANCE = startOf('distance');
const WAIT = startOf('wait');
const LANDING = startOf('landing');
const SIZE = startOf('size');
const SPAN = startOf('span');
const LOAD = startOf('load');
const PEAK_LOAD = startOf('peakLoad');
const ROOM = startOf('room');
const FOUNDATION = startOf('foundation');

const BITS_SET = Uint8Array.from(
  { length: 1 << HEIGHTS },
  (_, bits) => bits.toString(2).split('1').length - 1,
);

/** By the height underneath (or NO_CARD) and the card's own. */
const FOOTING_OF = Uint8Array.from({ length: 256 }, (_, pair) => {
  const [under, height] = [pair >> 4, pair & HEIGHT];
  if (under >= HEIGHTS) return 0;
  if (under === (height + 1) % HEIGHTS) return 1;
  return height === (under + 1) % HEIGHTS ? 2 : 3;
});

/** Writes the indices of the weights that one pile picks, from an offset, and returns the offset after them. */
export function listPileFeatures(
  board: PackedTable,
  pile: number,
  { wait }: Outlook,
  features: Uint16Array,
  offset: number,
): number {
  const { cards, foundations, perSuit } = board;
  const size = board.size(pile);
  const zone = pile < WASTE ? 0 : pile - WASTE + 1;
  let count = offset;
  let under = HEIGHT;
  let heightsUnder = 0;
  // Sixteen bits for each suit, two suits to a number.
  let earlySuitsUnder = 0;
  let lateSuitsUnder = 0;
  let shortestWait = GRADES;
  for (let depth = 1; depth <= size; depth++) {
    const card = (cards[pile * PILE_SLOTS + depth] as number) & CARD;
    const height = card & HEIGHT;
    const lower = (1 << height) - 1;
    const suitUnder = (card < 32 ? earlySuitsUnder : lateSuitsUnder) >>> (card & 16);
    const buriesSuit = (suitUnder & lower) === 0 ? 0 : 1;
    const longer = foundations[(card >> 4) * perSuit] as number;
    const reached = longer <= height ? longer : (foundations[(card >> 4) * perSuit + perSuit - 1] as number);
    const ahead = Math.min(height - reached, STEPS - 1);
    const ownWait = wait[card] as number;

    features[count++] =
      FOOTING + (zone * FOOTINGS + (FOOTING_OF[(under << 4) | height] as number)) * HEIGHTS + height;
    features[count++] =
      BURYING + (zone * 2 + buriesSuit) * HEIGHTS + (BITS_SET[heightsUnder & lower] as number);
    features[count++] = DISTANCE + (zone * STEPS + ahead) * STEPS + Math.min(size - depth, STEPS - 1);
    features[count++] = WAIT + (zone * GRADES + ownWait) * (GRADES + 1) + shortestWait;

    under = height;
    heightsUnder |= 1 << height;
    if (card < 32) earlySuitsUnder |= 1 << card;
    else lateSuitsUnder |= 1 << (card - 32);
    shortestWait = Math.min(shortestWait, ownWait);
  }
  features[count++] = SIZE + zone * 32 + Math.min(size, 31);
  if (zone === 0 && size > 0) features[count++] = SPAN + (board.cardAt(pile, 1) & HEIGHT) * HEIGHTS + under;
  // Measuring loads is slow, and no game with two decks has weights for them.
  if (pile === WASTE && perSuit === 1) {
    let peak = 0;
    for (let depth = 1; depth <= size; depth++) {
      const load = wasteLoad(board, depth);
      features[count++] = LOAD + load;
      peak = Math.max(peak, load);
    }
    features[count++] = PEAK_LOAD + peak;
  }
  return count;
}

/** The same for the weights that belong to no single pile. */
export function listTableFeatures(board: PackedTable, { supply }: Outlook, features: Uint16Array): number {
  const { foundations } = board;
  let count = 0;
  let spaces = 0;
  let singles = 0;
  let topHeights = 0;
  for (let pile = 0; pile < board.piles; pile++) {
    if (board.size(pile) === 0) spaces++;
    if (board.size(pile) === 1) singles++;
    const top = board.top(pile) & HEIGHT;
    const takes = board.takes[top] as number;
    if (takes >= 0)
      features[count++] = LANDING + ((topHeights >> top) & 1) * GRADES + (supply[takes] as number);
    topHeights |= 1 << top;
  }
  features[count++] = ROOM + Math.min(spaces, 3) * 6 + Math.min(singles, 5);
  for (let at = 0; at < foundations.length; at++)
    features[count++] = FOUNDATION + (foundations[at] as number);
  return count;
}

/** Both of the above, for the whole table. */
export function listFeatures(table: PackedTable, outlook: Outlook, features: Uint16Array): number {
  let count = listTableFeatures(table, outlook, features);
  for (let pile = 0; pile < HOME; pile = table.pileAfter(pile)) {
    count = listPileFeatures(table, pile, outlook, features, count);
  }
  return count;
}
