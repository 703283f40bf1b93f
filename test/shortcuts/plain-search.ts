import {
  type Card,
  heightOf,
  legalMoves,
  mustPlay,
  type Position,
  suitOf,
  viewOf,
} from '../../src/engine/index.ts';
import type { Aim } from '../../src/solver/shortcuts/index.ts';

export const faceOf = ({ tableau, waste, reserve }: Position) => [...tableau, waste, reserve].join('/');

const copiesHome = (position: Position, card: Card) =>
  position.foundations.filter(({ suit, size }) => suit === suitOf(card) && size > heightOf(position, card))
    .length;

/** The position with its stock's cards hidden, so that a refill shows. */
export const masked = (position: Position): Position => ({
  ...position,
  stock: position.stock.map(() => '??' as Card),
});

/** Whether an objective holds at `end`. Both positions are masked. */
export function achieves(aim: Aim, start: Position, end: Position) {
  if (aim.kind === 'card-home') return copiesHome(end, aim.card) > copiesHome(start, aim.card);
  if (aim.kind === 'play-waste') return end.waste.length <= start.waste.lastIndexOf(aim.card);
  if (aim.kind !== 'empty-pile') throw new Error(`${aim.kind} is not an objective.`);
  const isClear = (pile: number) => ['', '??'].includes(end.tableau[pile]!.join());
  return start.tableau.every((cards, pile) => (pile !== aim.pile && cards.length > 0) || isClear(pile));
}

/**
 * The positions first met after 1, 2 … moves of the engine, of which only the last may turn a card.
 * It goes no further than a layer of more than `widest` positions.
 */
export function positionsByDistance(start: Position, moves: number, widest: number) {
  const seen = new Set([faceOf(start)]);
  const layers: Position[][] = [];
  for (let layer = [start]; layers.length < moves && layer.length <= widest; layers.push(layer)) {
    layer = layer
      .filter(({ stock }) => stock.length === start.stock.length)
      .flatMap((from) =>
        legalMoves(viewOf(from)).flatMap((move) =>
          move.type === 'draw' ? [] : mustPlay(from, move).position,
        ),
      )
      .filter((position) => seen.size < seen.add(faceOf(position)).size);
  }
  return layers;
}
