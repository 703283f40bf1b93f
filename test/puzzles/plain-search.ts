// A second opinion on puzzles. It knows only the engine, and shares nothing with the solver.
import {
  type Card,
  type CardMove,
  cardMoved,
  DECK,
  heightOf,
  legalMoves,
  mustPlay,
  pileAt,
  type Position,
  sourcesOf,
  suitOf,
  topOf,
  viewOf,
} from '../../src/engine/index.ts';

export const singleMoves = (position: Position) =>
  legalMoves(viewOf(position)).filter((move) => move.type !== 'draw');

export const faceOf = ({ tableau, waste, reserve }: Position) =>
  [tableau.map(String).sort().join('|'), waste, reserve].join('/');

const copiesHome = (position: Position, card: Card) =>
  position.foundations.filter(({ suit, size }) => suit === suitOf(card) && size > heightOf(position, card))
    .length;

/**
 * With `cutShort`, a line is given up once some card that the goal waits for lies under too many others.
 * Without it every line is played to its end, which takes too long for Zerline's longest puzzles.
 */
export function plainSearch(start: Position, goal: Card, cutShort = false) {
  const atStart = copiesHome(start, goal);
  const upToGoal = DECK.filter(
    (card) => suitOf(card) === suitOf(goal) && heightOf(start, card) <= heightOf(start, goal),
  );
  const wanted = (position: Position) => upToGoal.filter((card) => copiesHome(position, card) <= atStart);
  const isSolved = (position: Position) => copiesHome(position, goal) > atStart;

  function isOutOfReach(position: Position, left: number) {
    const piles = sourcesOf(position).map((source) => pileAt(position, source));
    return wanted(position).some((card) => {
      const toFollow = heightOf(start, goal) - heightOf(start, card);
      return piles.every(
        (pile) => !pile.includes(card) || pile.length - pile.lastIndexOf(card) + toFollow > left,
      );
    });
  }

  const hopeless = new Map<string, number>();
  /** Every line of at most `left` moves that ends as it solves the puzzle. */
  function lines(position: Position, left: number): CardMove[][] {
    if (isSolved(position)) return [[]];
    if (left === 0 || (cutShort && isOutOfReach(position, left))) return [];
    const face = faceOf(position);
    if ((hopeless.get(face) ?? 0) >= left) return [];
    const found = singleMoves(position).flatMap((move) =>
      lines(mustPlay(position, move).position, left - 1).map((rest) => [move, ...rest]),
    );
    if (found.length === 0) hopeless.set(face, left);
    return found;
  }

  /** Any card home, or the top card, to anywhere, of a pile that holds a card that the goal waits for. */
  function temptingMoves(position: Position) {
    const cards = wanted(position);
    return singleMoves(position).filter(
      (move) =>
        move.to === 'foundation' ||
        (move.type === 'move' && pileAt(position, move.from).some((card) => cards.includes(card))),
    );
  }

  function temptationSolves(position: Position, left: number, failed = new Set<string>()): boolean {
    if (isSolved(position)) return true;
    const key = `${left} ${faceOf(position)}`;
    if (left === 0 || failed.has(key)) return false;
    failed.add(key);
    return temptingMoves(position).some((move) =>
      temptationSolves(mustPlay(position, move).position, left - 1, failed),
    );
  }

  /** The different tempting moves, each a card and what it lands on, that would spoil a solution on its way. */
  function trapsAlong(line: readonly CardMove[]) {
    const traps = new Set<string>();
    let position = start;
    for (const [made, next] of line.entries()) {
      for (const move of temptingMoves(position)) {
        const after = mustPlay(position, move).position;
        if (faceOf(after) === faceOf(position) || lines(after, line.length - made - 1).length > 0) continue;
        const landing = typeof move.to === 'number' ? (topOf(position, move.to) ?? 'space') : move.to;
        traps.add(`${cardMoved(position, move)!} ${landing}`);
      }
      position = mustPlay(position, next).position;
    }
    return traps.size;
  }

  return { isSolved, lines, temptationSolves, trapsAlong };
}
