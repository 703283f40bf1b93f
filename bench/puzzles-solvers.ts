// Simulated people for bench/puzzles.ts. They share the rules with the crowd that rates puzzles, and nothing else: the
// crowd picks move after move by chance, while these search ahead from the likeliest position before each move.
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
  /** How many positions it thinks about before each move. */
  readonly positions: number;
}

export const SOLVERS: readonly Solver[] = [
  { name: 'Novice', positions: 1 },
  { name: 'Casual', positions: 4 },
  { name: 'Regular', positions: 10 },
  { name: 'Strong', positions: 30 },
  { name: 'Expert', positions: 100 },
];

/** The share of moves that anyone fails to notice, each time they look. */
const OVERLOOKED = 0.1;
/** An ending is given up after this many moves more than its solution has. */
const PATIENCE = 15;
/** A judgement may be wrong by this much of a card. */
const BLUR = 0.5;

interface Idea {
  readonly line: readonly number[];
  readonly worry: number;
}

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
    const deepest = new Map<number, number>();
    for (let card = (goal & ~HEIGHT) + (table.foundations[foundation] as number); card <= goal; card++) {
      let [nearest, where] = [Infinity, 0];
      for (let pile = 0; pile < HOME; pile = table.pileAfter(pile))
        for (let over = 0; over < Math.min(nearest, table.size(pile)); over++)
          if ((table.cardAt(pile, table.size(pile) - over) & CARD) === card) [nearest, where] = [over, pile];
      deepest.set(where, Math.max(deepest.get(where) ?? 0, nearest + 1));
    }
    return [...deepest.values()].reduce((sum, cards) => sum + cards, 0);
  };
}

/** Whether a solver solves a puzzle at the first try, with no move taken back. */
export function solves({ positions }: Solver, puzzle: Puzzle, random: Random): boolean {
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

  /** The first move toward the best position that it has seen, or `solved` if it has seen the whole way. */
  function think(left: number): number | 'solved' | undefined {
    const here = table.moveCount;
    const seen = new Set<number>();
    let waiting: Idea[] = [];
    let best: Idea | undefined;
    for (let thought = 0; thought < positions; thought++) {
      // With nothing left to think about, it starts again, and may notice what it overlooked.
      if (waiting.length === 0) seen.clear();
      const { line } = waiting.pop() ?? { line: [] };
      for (const move of line) table.play(move);
      if (needsOnlyASpace()) return 'solved';
      const ideas: Idea[] = [];
      for (const move of listed.slice(0, listMoves(table, listed))) {
        if (random() < OVERLOOKED) continue;
        table.play(move);
        if (work() === 0) return 'solved';
        const isNew = !passed.has(table.key()) && seen.size < seen.add(table.key()).size;
        if (isNew && work() < left - line.length) ideas.push({ line: [...line, move], worry: worry() });
        table.undoTo(table.moveCount - 1);
      }
      table.undoTo(here);
      waiting = [...waiting, ...ideas].sort((a, b) => b.worry - a.worry);
      // A line that it has seen come to nothing is forgotten.
      best = waiting.at(-1) ?? best;
    }
    return best?.line[0];
  }

  for (let left = puzzle.par + (puzzle.aim === 'win' ? PATIENCE : 0); left > 0; left--) {
    passed.add(table.key());
    // Anyone who sees no move at all looks again.
    const move = think(left) ?? think(left);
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
    const ready = aimsOf(kind, level).flatMap((aim) => {
      const shelf = stock.filter((each) => each.kind === kind && each.level === level && each.aim === aim);
      return Array.from({ length: READY }, () => shelf[below(shelf.length, random)] as Puzzle);
    });
    const puzzle = ready.reduce((best, each) => (misfit(wish, each) < misfit(wish, best) ? each : best));
    const isSolved = solvesIt(puzzle);
    [skill, after] = [skillAfter(skill, puzzle.rating, isSolved), puzzle.aim];
    return { puzzle, isSolved, rating: skill.rating };
  });
}
