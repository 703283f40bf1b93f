import { isWon, lastMoment } from '../../engine/index.ts';
import type { GameRecord, Tally } from '../../store/index.ts';
import type { Progress } from '../game.ts';
import { afterStart, afterWin } from './climb.ts';

/**
 * A game counts as played at its first move and as won at its first win, so nothing that is undone,
 * abandoned or left to expire needs any bookkeeping. Undefined when this press changes no count.
 */
export function count(
  before: Tally,
  { id, counted, level }: GameRecord,
  { history, assisted }: Progress,
): { tally: Tally; counted: GameRecord['counted'] } | undefined {
  const { position, moves } = lastMoment(history);
  if (counted === 'never' || counted === 'won' || moves === 0) return undefined;
  const played =
    counted === 'played'
      ? before
      : {
          ...before,
          played: before.played + 1,
          streak: before.unwon ? 0 : before.streak,
          unwon: id,
          climb: afterStart(before.climb, level),
        };
  if (!isWon(position)) return counted === 'played' ? undefined : { tally: played, counted: 'played' };
  // A retry wins an old game late. That adds to the streak, unless a game left since has ended it.
  const streak = played.unwon === id || played.unwon === undefined ? played.streak + 1 : 1;
  return {
    counted: 'won',
    tally: {
      played: played.played,
      won: played.won + 1,
      unassisted: played.unassisted + (assisted ? 0 : 1),
      fewestMoves: Math.min(played.fewestMoves ?? moves, moves),
      streak,
      bestStreak: Math.max(played.bestStreak, streak),
      climb: afterWin(played.climb, level, assisted),
    },
  };
}
