// A player's level follows their results until they choose one.
import type { Level } from '../../solver/index.ts';
import type { Climb, Profile } from '../../store/index.ts';
import type { GameKind } from '../../engine/index.ts';

/** Results never lead to a deal that the hints lose. */
const RUNGS = ['easy', 'medium', 'hard'] as const;
const POINTS = { won: 2, assisted: 1, lost: -2 };
const UP_AT = 6;
const DOWN_AT = -4;

const FOOT: Climb = { level: 'easy', points: 0, unwon: false };

function after({ level, points }: Climb, result: keyof typeof POINTS): Climb {
  const total = points + POINTS[result];
  const next = RUNGS[RUNGS.indexOf(level) + Math.sign(total)];
  // At either end nothing is saved up, so that a long run is no burden once the results turn.
  if (!next) return { level, points: 0, unwon: false };
  const moves = total >= UP_AT || total <= DOWN_AT;
  return moves ? { level: next, points: 0, unwon: false } : { level, points: total, unwon: false };
}

/** The last game is taken as lost until it is won, so that leaving one needs no bookkeeping. */
const settled = (climb: Climb = FOOT): Climb => (climb.unwon ? after(climb, 'lost') : climb);

/** At a game's first move. Only a game of the climb's own level counts. */
export function afterStart(climb: Climb | undefined, level: Level | undefined): Climb | undefined {
  const now = settled(climb);
  return level === now.level ? { ...now, unwon: true } : climb && now;
}

export const afterWin = (
  climb: Climb | undefined,
  level: Level | undefined,
  assisted: boolean,
): Climb | undefined =>
  climb?.unwon && level === climb.level ? after(climb, assisted ? 'assisted' : 'won') : climb;

/** The level of a deal for which none is asked. */
export const defaultLevel = ({ settings, seats }: Profile, kind: GameKind): Level =>
  settings.levels?.[kind] ?? settled(seats[kind].tally.climb).level;
