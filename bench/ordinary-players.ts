// A family of ordinary players, for judging levels and verdicts. They share no score and no search with the
// players in src/solver, so nothing there was fitted to them. They are models, and were never compared with people.
import {
  DRAW,
  firstMoment,
  type Held,
  isWon,
  type Moment,
  type Move,
  type Position,
  type View,
  viewOf,
} from '../src/engine/index.ts';
import { playAutomatic, playChosen } from '../src/solver/autoplayed.ts';
import { type Random, seededRandom } from '../src/solver/random.ts';
import { listMoves, MOST_MOVES, playSafeMoves, unpackMove } from '../src/solver/search/packed-moves.ts';
import {
  CARD,
  fromOf,
  HEIGHT,
  HOME,
  PackedTable,
  RESERVE,
  WASTE,
} from '../src/solver/search/packed-table.ts';

/** What a card is worth to the family, by where it lies. Each member is up to a third more or less keen on each. */
const TASTE = {
  home: 10,
  inWaste: -5,
  inReserve: -5,
  outOfOrder: -3,
  overOwnSuit: -5,
  overNextHome: -2,
  space: 12,
};
const OVERLOOKED = 0.1;
const MOVE_COST = 0.1;
/** With the stock gone and nothing in sight, it puzzles this much further before giving up. */
const PUZZLING = { moves: 6, positions: 2000 };

interface Player {
  readonly taste: typeof TASTE;
  readonly movesAhead: number;
  readonly random: Random;
}

function member(seed: number): Player {
  const random = seededRandom(seed);
  const taste = { ...TASTE };
  for (const thing of Object.keys(taste) as (keyof typeof TASTE)[]) taste[thing] *= (2 + 2 * random()) / 3;
  return { taste, movesAhead: random() < 0.5 ? 2 : 3, random };
}

function worthOf(table: PackedTable, { taste }: Player): number {
  let worth =
    taste.home * table.home + taste.inWaste * table.size(WASTE) + taste.inReserve * table.size(RESERVE);
  for (let pile = 0; pile < table.piles; pile++) {
    const size = table.size(pile);
    if (size === 0) worth += taste.space;
    const lowest = [HEIGHT, HEIGHT, HEIGHT, HEIGHT];
    for (let depth = 1; depth <= size; depth++) {
      const card = table.cardAt(pile, depth) & CARD;
      const [suit, height] = [card >> 4, card & HEIGHT];
      if (depth > 1 && table.takes[table.cardAt(pile, depth - 1) & HEIGHT] !== height)
        worth += taste.outOfOrder;
      if (height > (lowest[suit] as number)) worth += taste.overOwnSuit;
      else lowest[suit] = height;
      if (table.foundationFor(card) >= 0) worth += taste.overNextHome * (size - depth);
    }
  }
  return worth;
}

const legal = new Uint16Array(MOST_MOVES);

/** The line to the best table in sight, or none if that is the table as it stands. It takes no card back. */
function bestLine(table: PackedTable, player: Player, moves: number, positions = Infinity): number[] {
  const isOverlooked = new Map<number, boolean>();
  const notices = (move: number): boolean => {
    if (!isOverlooked.has(move)) isOverlooked.set(move, table.stockSize > 0 && player.random() < OVERLOOKED);
    return fromOf(move) !== HOME && !isOverlooked.get(move);
  };
  const seen = new Set([table.key()]);
  let best = { line: [] as number[], worth: worthOf(table, player) };
  const lines = [best.line];
  for (const line of lines) {
    if (line.length === moves || seen.size > positions) break;
    table.undoTo(0);
    for (const move of line) {
      table.play(move);
      playSafeMoves(table);
    }
    const here = table.moveCount;
    for (const move of legal.subarray(0, listMoves(table, legal)).filter(notices)) {
      table.undoTo(here);
      table.play(move);
      playSafeMoves(table);
      const key = table.key();
      if (seen.has(key)) continue;
      seen.add(key);
      const worth = worthOf(table, player) - MOVE_COST * (line.length + 1);
      if (worth > best.worth) best = { line: [...line, move], worth };
      if (table.pileToRefill() < 0) lines.push([...line, move]);
    }
  }
  return best.line;
}

/** The moves that a player makes next, or none to give up. */
export type Chooser = (view: View, held: Held) => Move[];

/**
 * The seed picks a member of the family. It sees only the table, looks two or three moves ahead, overlooks one
 * move in ten, never undoes, and tries the ending for as long as that leads somewhere.
 */
export function ordinaryPlayer(seed: number): Chooser {
  const player = member(seed);
  return (view) => {
    const table = new PackedTable(view);
    const look = (ahead: number, positions?: number): Move[] =>
      bestLine(table.set(view), player, ahead, positions).map((move) => unpackMove(table, move));
    const chosen = look(player.movesAhead);
    if (chosen.length > 0) return chosen;
    return view.stockSize > 0 ? [DRAW] : look(PUZZLING.moves, PUZZLING.positions);
  };
}

/** A game with autoplay on, and every move written out. A lost one stops where its player gave up. */
export interface OrdinaryGame {
  readonly won: boolean;
  readonly moves: Move[];
}

export function playOn(start: Moment, choose: Chooser): OrdinaryGame {
  const opening = playAutomatic(start);
  const { moves } = opening;
  let { end } = opening;
  while (!isWon(end.position)) {
    const played = playChosen(end, choose(viewOf(end.position), end.held));
    if (played.moves.length === 0) break;
    moves.push(...played.moves);
    end = played.end;
  }
  return { won: isWon(end.position), moves };
}

export const ordinaryGame = (start: Position, seed: number): OrdinaryGame =>
  playOn(firstMoment(start), ordinaryPlayer(seed));
