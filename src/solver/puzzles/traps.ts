import {
  type CardMove,
  goesHome,
  legalMoves,
  mustPlay,
  originOf,
  type Position,
  viewOf,
} from '../../engine/index.ts';
import { PackedTable } from '../search/packed-table.ts';
import { NO_NODE, ROOT, SearchTree } from '../search/tree.ts';
import { isLegible, type Scene } from './real-play.ts';

/** A short ending has at most this many cards left. With fewer than the least, there is room for everything. */
const MOST_CARDS = 24;
const FEWEST_CARDS = 15;
/** A game gets this many detours. Each may begin this many cards before its ending is short, and is at most so long. */
const DETOURS = 6;
const LEAD_IN_CARDS = 10;
const LONGEST_DETOUR = 24;
/** One in this many of a detour's moves is any move at all. The others are obvious ones. */
const CARELESS = 3;

/** A loss with more positions or more cards going home than this goes unproven. Nobody could see it coming. */
const LOSS = { positions: 200, cardsHome: 5 };
const tree = new SearchTree(LOSS.positions, 128);

const cardsLeft = ({ waste, reserve, tableau }: Position): number =>
  waste.length + reserve.length + tableau.flat().length;

const cardMoves = (position: Position): CardMove[] =>
  legalMoves(viewOf(position)).filter((move) => move.type !== 'draw');

/** What most players do at once: send a card home if one can go, and otherwise play the waste's. */
export function obviousMoves(position: Position): CardMove[] {
  const moves = cardMoves(position);
  return moves.some(goesHome) ? moves.filter(goesHome) : moves.filter((move) => originOf(move) === 'waste');
}

/** Whether every position that can follow has been met, and none is won. */
function isProvenLost(table: PackedTable): boolean {
  const { home } = table;
  tree.plant(table, { autoplay: true });
  // Depth first, since a table that opens up then soon shows it.
  for (const waiting = [ROOT]; waiting.length > 0;) {
    if (tree.isFull()) return false;
    tree.open(waiting.pop() as number);
    const first = waiting.length;
    for (let child = tree.nextChild(); child !== NO_NODE; child = tree.nextChild()) {
      if (table.isWon() || table.home > home + LOSS.cardsHome) return false;
      waiting.splice(first, 0, child);
    }
  }
  return true;
}

/**
 * A good player keeps clear of traps, so this plays on carelessly from a game's last scenes, though never into a proven
 * loss. It gives the short endings on the way in which every obvious move loses. That they can be won is yet to be proved.
 */
export function* trapsNear(scenes: readonly Scene[], below: (limit: number) => number): Generator<Scene> {
  const starts = scenes.filter(({ position }) => {
    const cards = cardsLeft(position);
    return cards >= FEWEST_CARDS && cards <= MOST_CARDS + LEAD_IN_CARDS;
  });
  if (!starts[0]) return;
  const table = PackedTable.of(starts[0].position);
  const losses = new Map<number, boolean>();
  const given = new Set<number>();

  function firstSound(position: Position, moves: CardMove[]): CardMove | undefined {
    while (moves.length > 0) {
      const [move] = moves.splice(below(moves.length), 1) as [CardMove];
      const key = table.set(viewOf(mustPlay(position, move).position)).key();
      if (!losses.has(key)) losses.set(key, isProvenLost(table));
      if (!losses.get(key)) return move;
    }
    return undefined;
  }

  for (let detour = 0; detour < DETOURS; detour++) {
    let { position, setup } = starts[below(starts.length)] as Scene;
    for (let made = 0; made < LONGEST_DETOUR && cardsLeft(position) >= FEWEST_CARDS; made++) {
      const obvious = obviousMoves(position);
      const sound = firstSound(position, [...obvious]);
      const move = sound && below(CARELESS) > 0 ? sound : firstSound(position, cardMoves(position));
      if (!move) break;
      const isTrap = obvious.length > 0 && !sound && cardsLeft(position) <= MOST_CARDS && isLegible(position);
      // Traps with the same waste are much the same trap.
      if (isTrap && given.size < given.add(position.waste.length).size) yield { position, setup };
      [position, setup] = [mustPlay(position, move).position, [...setup, move]];
    }
  }
}
