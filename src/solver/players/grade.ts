import type { GameKind, Move, Position } from '../../engine/index.ts';
import { solve } from '../search/solve.ts';
import { CROWD_SIZE, crowdResults } from './crowd.ts';
import { fairWin } from './fair-player.ts';
import { simplePlayerWins } from './simple-player.ts';

/** Following hints wins a deal of any of these levels. */
export type HintedLevel = 'easy' | 'medium' | 'hard';
export type Level = HintedLevel | 'expert';

type Bands = Record<HintedLevel, readonly [least: number, most: number]>;

/** How many of the crowd win a deal of each level. The gaps keep one level from feeling like the next. */
const CROWD_WINS: Bands = { easy: [13, 16], medium: [8, 11], hard: [0, 3] };
/** Hardly any Zerline deal is won by most of the crowd, so its levels rank a deal among the others. */
const TUNED_CROWD_WINS: Partial<Record<GameKind, Bands>> = {
  zerline: { easy: [7, 16], medium: [3, 6], hard: [0, 1] },
};

/** Whether a level of this game says how often a deal is won. */
export const levelsTellOdds = (kind: GameKind): boolean => !(kind in TUNED_CROWD_WINS);

const EXPERT_POSITIONS = 200_000;

/** The crowd plays only until the answer is certain, which for most deals is a few games. */
function crowdFinds(start: Position, level: HintedLevel): boolean {
  const [least, most] = (TUNED_CROWD_WINS[start.kind] ?? CROWD_WINS)[level];
  let [sure, possible] = [0, CROWD_SIZE];
  for (const won of crowdResults(start)) {
    if (won) sure++;
    else possible--;
    if (sure > most || possible < least) return false;
    if (sure >= least && possible <= most) break;
  }
  return true;
}

/** The fair player's win, which is what following hints plays, if the deal is of this level. */
export const hintedWin = (start: Position, level: HintedLevel): Move[] | undefined =>
  crowdFinds(start, level) ? fairWin(start) : undefined;

function isOfLevel(start: Position, level: Level): boolean {
  if (level !== 'expert') return hintedWin(start, level) !== undefined;
  if (simplePlayerWins(start) || fairWin(start)) return false;
  return solve(start, { positions: EXPERT_POSITIONS }, { hurry: true }).verdict === 'win';
}

/** Which of these levels a deal has. None has two, and many have none. Asking about one alone is far cheaper. */
export const grade = (start: Position, among: readonly Level[]): Level | undefined =>
  among.find((level) => isOfLevel(start, level));
