import {
  type Card,
  type CardMove,
  DRAW,
  foundationFor,
  isWon,
  type Move,
  movesFrom,
  mustPlay,
  pileAt,
  type Position,
  rankOf,
  ranksAbove,
  type Source,
  sourcesOf,
  type View,
  viewOf,
} from '../engine/index.ts';

/** A newcomer's reasons to move, best first. None can undo an earlier one, so the game always ends. */
const HABITS: readonly ((view: View, from: Source, move: CardMove) => boolean)[] = [
  (_view, _from, { to }) => to === 'foundation',
  (view, from) => {
    const under = pileAt(view, from).at(-2);
    return under !== undefined && foundationFor(view, under) >= 0;
  },
  (view, from, { to }) => typeof to === 'number' && typeof from === 'number' && !isBuilt(view, from),
  (_view, from) => typeof from !== 'number',
];

function isBuilt(view: View, pile: number): boolean {
  const cards = pileAt(view, pile);
  const under = cards.at(-2);
  return under !== undefined && ranksAbove(rankOf(cards.at(-1) as Card), rankOf(under)) === 1;
}

function simpleMove(view: View): Move | undefined {
  const options = sourcesOf(view).flatMap((from) => {
    const alone = typeof from === 'number' && pileAt(view, from).length === 1;
    return movesFrom(view, from)
      .filter(({ to }) => !(alone && typeof to === 'number' && pileAt(view, to).length === 0))
      .map((move) => ({ from, move }));
  });
  for (const habit of HABITS) {
    const option = options.find(({ from, move }) => habit(view, from, move));
    if (option) return option.move;
  }
  return view.stockSize > 0 ? DRAW : undefined;
}

/** Whether a player wins who sees only the table and never looks more than one move ahead. */
export function simplePlayerWins(start: Position): boolean {
  let position = start;
  for (let move = simpleMove(viewOf(position)); move; move = simpleMove(viewOf(position))) {
    position = mustPlay(position, move).position;
  }
  return isWon(position);
}
