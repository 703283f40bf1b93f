// A second opinion on puzzles. It knows only the engine, and shares nothing with the solver.
import {
  type Card,
  type CardMove,
  DECK,
  heightOf,
  isWon,
  legalMoves,
  mustPlay,
  pileAt,
  type Position,
  sourcesOf,
  suitOf,
  viewOf,
} from '../../src/engine/index.ts';
import type { Aim } from '../../src/solver/index.ts';

export const singleMoves = (position: Position) =>
  legalMoves(viewOf(position)).filter((move) => move.type !== 'draw');

export const faceOf = ({ tableau, waste, reserve }: Position) =>
  [tableau.map(String).sort().join('|'), waste, reserve].join('/');

const copiesHome = (position: Position, card: Card) =>
  position.foundations.filter(({ suit, size }) => suit === suitOf(card) && size > heightOf(position, card))
    .length;

/** What a search needs of an aim. A line is given up only once it plainly has too few moves left. */
function testsOf(start: Position, aim: Aim) {
  if (aim.aim === 'clear') {
    const cards = (position: Position) => pileAt(position, aim.goal).length;
    return { isSolved: (position: Position) => cards(position) === 0, needs: cards };
  }
  if (aim.aim === 'win')
    return { isSolved: isWon, needs: ({ tableau, waste }: Position) => tableau.flat().length + waste.length };
  const { goal } = aim;
  const atStart = copiesHome(start, goal);
  const upToGoal = DECK.filter(
    (card) => suitOf(card) === suitOf(goal) && heightOf(start, card) <= heightOf(start, goal),
  );
  const toFetch = (position: Position, card: Card) =>
    Math.min(
      ...sourcesOf(position)
        .map((source) => pileAt(position, source))
        .map((pile) => (pile.includes(card) ? pile.length - pile.lastIndexOf(card) : Infinity)),
    );
  return {
    isSolved: (position: Position) => copiesHome(position, goal) > atStart,
    needs: (position: Position) =>
      Math.max(
        ...upToGoal
          .filter((card) => copiesHome(position, card) <= atStart)
          .map((card) => toFetch(position, card) + heightOf(start, goal) - heightOf(start, card)),
      ),
  };
}

export function plainSearch(start: Position, aim: Aim) {
  const { isSolved, needs } = testsOf(start, aim);
  const hopeless = new Map<string, number>();
  /** Every line of at most `left` moves that ends as it solves the puzzle. */
  function lines(position: Position, left: number): CardMove[][] {
    if (isSolved(position)) return [[]];
    if (left === 0 || needs(position) > left) return [];
    const face = `${faceOf(position)} ${aim.aim === 'clear' ? pileAt(position, aim.goal).join() : ''}`;
    if ((hopeless.get(face) ?? 0) >= left) return [];
    const found = singleMoves(position).flatMap((move) =>
      lines(mustPlay(position, move).position, left - 1).map((rest) => [move, ...rest]),
    );
    if (found.length === 0) hopeless.set(face, left);
    return found;
  }
  return { isSolved, lines };
}

/** Tries every position that can follow. */
export function canBeWon(start: Position): boolean {
  const seen = new Set([faceOf(start)]);
  for (const waiting = [start]; waiting.length > 0;) {
    const position = waiting.pop()!;
    if (isWon(position)) return true;
    const next = singleMoves(position).map((move) => mustPlay(position, move).position);
    waiting.push(...next.filter((each) => seen.size < seen.add(faceOf(each)).size));
  }
  return false;
}
