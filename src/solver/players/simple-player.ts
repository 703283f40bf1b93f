import {
  firstMoment,
  type Held,
  type Move,
  type Position,
  RULES,
  type View,
  viewOf,
} from '../../engine/index.ts';
import { playChosen } from '../autoplayed.ts';
import { PackedTable } from '../search/packed-table.ts';
import { searchForWin } from '../search/search.ts';
import { defaultWeights, type Weights } from './evaluation.ts';
import { planNextCard } from './fair-player.ts';

/** Enough to play out an ending that needs little puzzling over. */
const ENDING_POSITIONS = 1000;
const WEIGHTS = defaultWeights('fair');

/** Its moves up to the next card: after a glance of a few moves, or with no reserve after trying each move once. */
export function simplePlan(view: View, held: Held): Move[] {
  const positions = RULES[view.kind].reserve.capacity > 0 ? 50 : 2;
  return planNextCard(new PackedTable(view, held), { weights: WEIGHTS, positions });
}

export function winsSimpleEnding(table: PackedTable, weights: Weights = WEIGHTS): boolean {
  const found = searchForWin(table, {
    autoplay: true,
    role: 'fair',
    weights,
    moveCost: 0,
    isSpent: (met) => met > ENDING_POSITIONS,
  });
  return typeof found !== 'string';
}

/** Whether a player wins who sees only the table, goes by rules of thumb, and hardly looks ahead. */
export function simplePlayerWins(start: Position): boolean {
  let moment = firstMoment(start);
  while (moment.position.stock.length > 0) {
    moment = playChosen(moment, simplePlan(viewOf(moment.position), moment.held)).end;
  }
  return winsSimpleEnding(PackedTable.of(moment.position, moment.held));
}
