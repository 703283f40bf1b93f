import {
  type PackedTable,
  cardOf,
  fromOf,
  HEIGHT,
  HOME,
  NO_CARD,
  PACKED_DRAW,
  packMove,
  RESERVE,
  STOCK,
  toOf,
  WASTE,
} from './packed-table.ts';
import { playSafeMoves } from './packed-moves.ts';

/**
 * A move as a player would remember it, "this card onto a seven", which still makes sense after other moves
 * have been left out. `from` and `to` are only where to look first.
 */
type Intent = number;

const MOST_ROUNDS = 2;
/** How many intents may turn out impossible before a variation is given up. */
const MOST_MISSES = 4;

/** A winning line's moves, without the safe moves that follow each, and the presses they take. */
interface Route {
  readonly moves: number[];
  readonly presses: number;
}

interface Limits {
  /** The keys of positions that the line must not enter. */
  readonly avoid?: ReadonlySet<number>;
  /** Once true, the rest of the line stays as it is. */
  readonly isLate?: () => boolean;
}

/**
 * Makes a winning line take fewer presses. For each move in turn it tries the line without it, with the card
 * sent straight to where it goes next, and with the move on the other side of a run of draws.
 */
export function shorten(board: PackedTable, line: readonly number[], { avoid, isLate }: Limits = {}): Route {
  const start = board.moveCount;
  const done: number[] = [];
  let rest = follow(board, line, NO_PRESSES, avoid) as Route;
  for (let round = 0, improved = true; round < MOST_ROUNDS && improved; round++) {
    improved = false;
    if (round > 0) rest = follow(board, done.splice(0), NO_PRESSES, avoid) as Route;
    let tally = NO_PRESSES;
    while (rest.moves.length > 0) {
      const before: Route = rest;
      for (const variation of isLate?.() ? [] : variationsOf(before.moves)) {
        const route = follow(board, variation, tally, avoid);
        if (route && route.presses < rest.presses) rest = route;
      }
      if (rest !== before) improved = true;
      else {
        const move = rest.moves.shift() as number;
        board.play(move);
        tally = counted(tally, board, move);
        playSafeMoves(board);
        done.push(move);
      }
    }
    board.undoTo(start);
  }
  return { moves: done, presses: rest.presses };
}

function variationsOf(line: readonly Intent[]): Intent[][] {
  const [move = PACKED_DRAW] = line;
  const rest = line.slice(1);
  const draws = rest.findIndex((each) => each !== PACKED_DRAW);
  if (move === PACKED_DRAW)
    return draws < 0 ? [] : [[rest[draws] as number, move, ...rest.toSpliced(draws, 1)]];
  const later = draws > 0 ? [rest.toSpliced(draws, 0, move)] : [];
  const next = rest.findIndex((each) => fromOf(each) === toOf(move) && cardOf(each) === cardOf(move));
  if (next < 0) return [rest, ...later];
  const direct = packMove(fromOf(move), toOf(rest[next] as number), cardOf(move));
  const without = rest.toSpliced(next, 1);
  return [without, [direct, ...without], rest.with(next, direct), ...later];
}

/** The presses so far, and in the low byte the draws just made, which a Skip may yet turn into one press. */
type Tally = number;
const NO_PRESSES: Tally = 0;
const pressesOf = (tally: Tally): number => (tally >> 8) + (tally & 255);

/** The tally once a move has been played. */
function counted(tally: Tally, board: PackedTable, move: number): Tally {
  if (move !== PACKED_DRAW) return (pressesOf(tally) + 1) << 8;
  const card = board.top(WASTE);
  const endsSkip =
    board.stockSize === 0 || board.foundationFor(card) >= 0 || destinationOf(board, card, WASTE, 0) >= 0;
  return endsSkip ? ((tally >> 8) + 1) << 8 : tally + 1;
}

/** Carries out the intents that are possible, then sends home what is left. Undefined if that does not win. */
function follow(
  board: PackedTable,
  intents: readonly Intent[],
  tallySoFar: Tally,
  avoid: ReadonlySet<number> | undefined,
): Route | undefined {
  const start = board.moveCount;
  const isAvoided = (): boolean => avoid !== undefined && avoid.size > 0 && avoid.has(board.key());
  const moves: number[] = [];
  let tally = tallySoFar;
  let presses = pressesOf(tally);
  for (let at = 0, misses = 0; misses <= MOST_MISSES && !board.isWon(); at++) {
    const move = at < intents.length ? moveFor(board, intents[at] as number) : anyMoveHome(board);
    if (move < 0) {
      misses++;
      continue;
    }
    // Foundation moves after the stock is gone are free, if nothing else follows: the game finishes itself.
    const finishing = board.stockSize === 0 && toOf(move) === HOME;
    moves.push(move);
    board.play(move);
    tally = counted(tally, board, move);
    if (!finishing) presses = pressesOf(tally);
    if (isAvoided()) break;
    playSafeMoves(board);
    if (isAvoided()) break;
  }
  const won = board.isWon();
  board.undoTo(start);
  return won ? { moves, presses } : undefined;
}

function anyMoveHome(board: PackedTable): number {
  for (let pile = 0; pile < HOME; pile++) {
    if (board.foundationFor(board.top(pile)) >= 0) return packMove(pile, HOME, board.top(pile));
  }
  return -1;
}

/** The legal move that carries out an intent, or -1. */
function moveFor(board: PackedTable, intent: Intent): number {
  if (fromOf(intent) === STOCK) return board.stockSize > 0 ? PACKED_DRAW : -1;
  const card = cardOf(intent);
  const from = sourceOf(board, card, fromOf(intent));
  const to = from < 0 ? -1 : destinationOf(board, card, from, toOf(intent));
  return to < 0 ? -1 : packMove(from, to, card);
}

function sourceOf(board: PackedTable, card: number, likely: number): number {
  if (likely === HOME) return board.foundationFor(card + 1) < 0 ? -1 : HOME;
  if (board.top(likely) === card) return likely;
  for (let pile = 0; pile < HOME; pile++) if (board.top(pile) === card) return pile;
  return -1;
}

function destinationOf(board: PackedTable, card: number, from: number, likely: number): number {
  if (likely === HOME) return from === HOME || board.foundationFor(card) < 0 ? -1 : HOME;
  if (likely === RESERVE)
    return from < WASTE && board.size(RESERVE) < board.rules.reserve.capacity ? RESERVE : -1;
  if (fits(board, card, likely)) return likely === from ? -1 : likely;
  for (let pile = 0; pile < board.piles; pile++) if (fits(board, card, pile)) return pile;
  return -1;
}

function fits(board: PackedTable, card: number, pile: number): boolean {
  const onto = board.top(pile);
  if (onto === NO_CARD) return board.spaceHeight < 0 || board.spaceHeight === (card & HEIGHT);
  return board.takes[onto & HEIGHT] === (card & HEIGHT);
}
