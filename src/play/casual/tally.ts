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
  { id, original = id, counted, level }: GameRecord,
  { history, assisted }: Progress,
): ({ tally: Tally } & Pick<GameRecord, 'counted' | 'feat'>) | undefined {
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
  const streak = played.streak + 1;
  return {
    counted: 'won',
    feat: played.won === 0 ? 'first' : moves < (played.fewestMoves ?? 0) ? 'best' : undefined,
    tally: {
      played: played.played,
      won: played.won + 1,
      unassisted: played.unassisted + (assisted ? 0 : 1),
      fewestMoves: Math.min(played.fewestMoves ?? moves, moves),
      streak,
      bestStreak: Math.max(played.bestStreak, streak),
      // A game that is won late leaves a later one's hold on the streak as it is.
      unwon: played.unwon === original ? undefined : played.unwon,
      climb: afterWin(played.climb, level, assisted),
    },
  };
}
