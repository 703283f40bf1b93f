import { firstMoment, type Position, RULES, type Rules, viewOf } from '../../engine/index.ts';
import { PackedTable } from '../search/packed-table.ts';
import { defaultWeights } from './evaluation.ts';
import { planNextCard } from './fair-player.ts';
import { playChosen } from '../autoplayed.ts';
import { searchForWin } from '../search/search.ts';

/** A glance of a few moves, which a reserve takes to be of any use. With no reserve, it tries each move once. */
const glanceFor = ({ reserve }: Rules): number => (reserve.capacity > 0 ? 50 : 2);
/** Enough to play out an ending that needs little puzzling over. */
const ENDING_POSITIONS = 1000;

/** Whether a player wins who sees only the table, goes by rules of thumb, and hardly looks ahead. */
export function simplePlayerWins(start: Position): boolean {
  const weights = defaultWeights('fair');
  const positions = glanceFor(RULES[start.kind]);
  let moment = firstMoment(start);
  while (moment.position.stock.length > 0) {
    const board = new PackedTable(viewOf(moment.position), moment.held);
    moment = playChosen(moment, planNextCard(board, { weights, positions })).end;
  }
  const found = searchForWin(PackedTable.of(moment.position, moment.held), {
    autoplay: true,
    role: 'fair',
    weights,
    moveCost: 0,
    isSpent: (met) => met > ENDING_POSITIONS,
  });
  return typeof found !== 'string';
}
