import { cardsHome, RULES } from '../../engine/index.ts';
import type { Rival } from '../../store/index.ts';
import type { CasualFacts, CasualGame } from '../modes/casual.ts';
import { type Board, boardOf, isOver } from '../visible-board.ts';

/** Somebody's finished game. The number alone serves once that game has expired. */
export interface Challenge extends Rival {
  readonly type: 'beat';
  readonly deal: number;
  readonly id: string;
}

/** The result that was pressed. Its game may have gone on since, by Undo, Restart or Retry. */
export function rivalOf(challenge: Challenge, original: CasualGame): Rival | undefined {
  const { player, id } = challenge;
  const { name } = original.loaded.game.value;
  const { view, moves, assisted, ending, closed } = boardOf(original);
  // A win is final, so it is taken from the store and never on a button's word.
  if (challenge.home < RULES[view.kind].cards.length)
    return { player, id, name, home: challenge.home, moves: challenge.moves, assisted: challenge.assisted };
  return ending || closed ? { player, id, name, home: cardsHome(view), moves, assisted } : undefined;
}

export interface ChallengeSide extends Omit<Rival, 'id'> {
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
