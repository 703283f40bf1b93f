// Simulated people for bench/puzzles.ts. They share the rules with the crowd that rates puzzles, and nothing else: the
// crowd picks move after move by chance, while these think ahead along their best few lines before each move.
import { GAME_KINDS, type GameKind, viewOf } from '../src/engine/index.ts';
import { misfit } from '../src/play/deal-supply.ts';
import { FIRST_SKILL, skillAfter, wantedRating } from '../src/play/puzzles/rating.ts';
import { aimsOf, levelOfRating, type Puzzle, puzzleStart } from '../src/solver/puzzles/index.ts';
import { below, type Random } from '../src/solver/random.ts';
import { listMoves, MOST_MOVES } from '../src/solver/search/packed-moves.ts';
import {
  CARD,
  codeOf,
  HEIGHT,
  HOME,
  PackedTable,
  RESERVE,
  WASTE,
} from '../src/solver/search/packed-table.ts';

export interface Solver {
  readonly name: string;
  /** How many lines it keeps in mind, and how many moves along them it sees. */
  readonly lines: number;
  readonly depth: number;
  /** How often it thinks a position through before it moves without having seen a solution. */
  readonly looks: number;
}

export const SOLVERS: readonly Solver[] = [
  { name: 'Novice', lines: 1, depth: 1, overlooks: 0.15 },
  { name: 'Casual', lines: 3, depth: 3, overlooks: 0.12 },
  { name: 'Regular', lines: 10, depth: 5, overlooks: 0.09 },
  { name: 'Strong', lines: 30, depth: 7, overlooks: 0.06 },
  { name: 'Expert', lines: 100, depth: 10, overlooks: 0.03 },
];

/** The share of moves that anyone fails to notice, each time they look. */
const OVERLOOKED = 0.1;
/** An ending is given up after this many moves more than its solution has. */
const PATIENCE = 15;
/** A judgement may be wrong by this much of a card. */
const BLUR = 0.5;

/** The cards that have yet to be dealt with, which is 0 once the puzzle is solved. */
function workLeft(puzzle: Puzzle, table: PackedTable): () => number {
  if (puzzle.aim === 'win') return () => table.rules.cards.length - table.home;
  if (puzzle.aim === 'clear') {
    const pile = puzzle.goal === 'waste' ? WASTE : puzzle.goal === 'reserve' ? RESERVE : puzzle.goal;
    return () => table.size(pile);
  }
  const goal = codeOf(puzzleStart(puzzle), puzzle.goal);
  const first = (goal >> 4) * table.perSuit;
  const foundation = table.foundations.findIndex((size, at) => at >= first && size <= (goal & HEIGHT));
  return () => {
    let work = 0;
    for (let card = (goal & ~HEIGHT) + (table.foundations[foundation] as number); card <= goal; card++) {
      let nearest = 99;
      for (let pile = 0; pile < HOME; pile = table.pileAfter(pile))
        for (let depth = 1; depth <= table.size(pile); depth++)
          if ((table.cardAt(pile, depth) & CARD) === card)
            nearest = Math.min(nearest, table.size(pile) - depth);
      work += 1 + nearest;
    }
    return work;
  };
}

/** Whether a solver solves a puzzle at the first try, with no move taken back. */
export function solves({ lines, depth, looks }: Solver, puzzle: Puzzle, random: Random): boolean {
  const table = new PackedTable(viewOf(puzzleStart(puzzle)));
  const work = workLeft(puzzle, table);
  const listed = new Uint16Array(MOST_MOVES);
  const passed = new Set<number>();
  const spaces = (): number => table.sizes.subarray(0, table.piles).filter((size) => size === 0).length;

  /** `listMoves` leaves out a lone card's move to a space, which would clear its pile. */
  function needsOnlyASpace(): boolean {
    if (puzzle.aim !== 'clear' || typeof puzzle.goal !== 'number' || work() !== 1) return false;
    return spaces() > 0 && [-1, table.top(puzzle.goal) & HEIGHT].includes(table.spaceHeight);
  }

  /** Room to move is worth something, and so is a short waste in an ending. */
  function worry(): number {
    const room = table.spaceHeight < 0 ? spaces() : 0;
    const waste = puzzle.aim === 'win' ? table.size(WASTE) : 0;
    return work() + waste - 0.8 * room + 0.6 * table.size(RESERVE) + BLUR * random();
  }

  /** The first move of the best line that it sees, or `solved` if that line gets there. */
  function think(left: number): number | 'solved' | undefined {
    const here = table.moveCount;
    const seen = new Set(passed);
    let best: { line: number[]; worry: number }[] = [{ line: [], worry: 0 }];
    for (let ahead = 0; ahead < Math.min(depth, left); ahead++) {
      const next = [];
      for (const { line } of best) {
        for (const move of line) table.play(move);
        if (needsOnlyASpace()) return 'solved';
        for (const move of listed.slice(0, listMoves(table, listed))) {
          if (random() < OVERLOOKED) continue;
          table.play(move);
          if (work() === 0) return 'solved';
          if (seen.size < seen.add(table.key()).size) next.push({ line: [...line, move], worry: worry() });
          table.undoTo(table.moveCount - 1);
        }
        table.undoTo(here);
      }
      if (next.length === 0) break;
      best = next.sort((a, b) => a.worry - b.worry).slice(0, lines);
    }
    return best[0]?.line[0];
  }

  for (let left = puzzle.par + (puzzle.aim === 'win' ? PATIENCE : 0); left > 0; left--) {
    passed.add(table.key());
    let move = think(left);
    // Anyone who sees no move at all looks again.
    for (let look = 1; move !== 'solved' && look < looks + Number(move === undefined); look++)
      move = think(left) ?? move;
    if (move === undefined || move === 'solved') return move === 'solved';
    table.play(move);
  }
  return false;
}

/** As few of each aim as the supply keeps ready. */
const READY = 2;

/** A newcomer's first puzzles, chosen and rated as `/puzzle` does: each with its result and the rating after it. */
export function climb(
  stock: readonly Puzzle[],
  length: number,
  solvesIt: (puzzle: Puzzle) => boolean,
  random: Random,
): { puzzle: Puzzle; isSolved: boolean; rating: number }[] {
  let skill = FIRST_SKILL;
  let after: Puzzle['aim'] | undefined;
  return Array.from({ length }, (_, at) => {
    const kind = GAME_KINDS[at % GAME_KINDS.length] as GameKind;
    const wish = { kind, rating: wantedRating(skill), after };
    const level = levelOfRating(wish.rating);
    const ready = aimsOf(kind).flatMap((aim) => {
      const shelf = stock.filter((each) => each.kind === kind && each.level === level && each.aim === aim);
      return Array.from({ length: READY }, () => shelf[below(shelf.length, random)] as Puzzle);
    });
    const puzzle = ready.reduce((best, each) => (misfit(wish, each) < misfit(wish, best) ? each : best));
    const isSolved = solvesIt(puzzle);
    [skill, after] = [skillAfter(skill, puzzle.rating, isSolved), puzzle.aim];
    return { puzzle, isSolved, rating: skill.rating };
  });
}
