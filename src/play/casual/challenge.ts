import { cardsHome } from '../../engine/index.ts';
import type { Rival } from '../../store/index.ts';
import type { CasualFacts } from '../modes/casual.ts';
import { type Board, isOver } from '../visible-board.ts';

export interface ChallengeSide extends Rival {
  readonly isAhead: boolean;
}

/** Once a challenger's game has ended: their result, then the one they set out to beat. */
export function challengeResult(board: Board<CasualFacts>): ChallengeSide[] | undefined {
  const { facts, view, moves, assisted, ending } = board;
  const { rival, player } = facts;
  if (!rival || !(isOver(board) || ending)) return undefined;
  const home = cardsHome(view);
  const lead = home - rival.home || (ending === 'won' ? rival.moves - moves : 0);
  return [
    { player, home, moves, assisted, isAhead: lead > 0 },
    { ...rival, isAhead: lead < 0 },
  ];
}
