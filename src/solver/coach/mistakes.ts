import { type Moment, type Move, viewOf, writeMove, writeMoves } from '../../engine/index.ts';
import { playAutomatic } from '../autoplayed.ts';
import { rounded } from '../players/chance.ts';
import { planNextCard } from '../players/fair-player.ts';
import { judgementFor } from '../players/judgement.ts';
import { unseenCards } from '../players/outlook.ts';
import { PackedTable } from '../search/packed-table.ts';
import { type Fork, judged, LEAST_COST } from './confirming.ts';
import { type Fault, faultOf, HABITS } from './faults.ts';
import {
  type Change,
  chanceAt,
  changesBy,
  isAllKnown,
  type Point,
  type Replayed,
  tableAfter,
} from './graph.ts';
import { isSameMove, withStandInStock, writtenOut } from './plans.ts';
import { HORIZON, type Reason, reasonFor } from './reasons.ts';
import { shareLost } from './verdict.ts';

/** A better move than the one played. Moves are in notation. */
export interface Correction {
  /** How many moves lead to the table on which the choice was made. The move played is number `at + 1`. */
  readonly at: number;
  readonly played: string;
  /** What went wrong with it. */
  readonly fault: Fault;
  /** The better move, then up to seven that were to follow it. */
  readonly better: string;
  /** What the better move would have achieved. */
  readonly reason: Reason;
}

export interface Mistake extends Correction {
  /** How much of the chance it threw away, from 0 to 1, as its evidence measured it. */
  readonly cost: number;
  /** Only a habit's example may rest on the estimate alone. */
  readonly evidence: 'play-outs' | 'search' | 'estimate';
}

export function correctionAt(at: number, before: Moment, played: Move, plan: readonly Move[]): Correction {
  const { position } = withStandInStock(viewOf(before.position), before.held);
  return {
    at,
    played: writeMove(played),
    fault: faultOf(position, played, plan),
    better: writeMoves(plan.slice(0, HORIZON)),
    reason: reasonFor(position, plan),
  };
}

/** A move that the chance speaks against, and the fair player's plan in its place. */
export interface Suspect extends Fork {
  readonly correction: Correction;
}

/** Undefined where the move played is the fair player's own. Only the view before it plays a part. */
export function suspectAt(
  moments: readonly Moment[],
  line: readonly Move[],
  at: number,
): Suspect | undefined {
  const [before, played, after] = [moments[at] as Moment, line[at] as Move, moments[at + 1] as Moment];
  const view = viewOf(before.position);
  const safe = playAutomatic(withStandInStock(view, before.held));
  const table = new PackedTable(viewOf(safe.end.position), safe.end.held);
  const plan = [...safe.moves, ...writtenOut(safe.end, planNextCard(table, judgementFor(view.kind)))];
  if (isSameMove(plan[0] as Move, played)) return undefined;
  const turnsCard = after.position.stock.length < view.stockSize;
  return {
    correction: correctionAt(at, before, played, plan),
    unseen: unseenCards(table),
    branches: [
      { table, turnsCard: true },
      { table: tableAfter(before, played, after), turnsCard },
    ],
  };
}

/** The move at which a fall passed its halfway mark. A long shuffle takes only a bisection. */
function culpritOf(moments: readonly Moment[], { from, to }: Change): number {
  const halfway = (from.chance + to.chance) / 2;
  let [good, bad] = [from.at, to.at];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (chanceAt(moments[middle] as Moment) > halfway) good = middle;
    else bad = middle;
  }
  return good;
}

/** A suspect, and how far the chance fell in its turn. */
export interface Slip extends Suspect {
  readonly fall: number;
}

/** A smaller fall, in points and as a share of the odds, may be no more than the estimate's own error. */
const LEAST_SLIP = { fall: 0.01, share: 0.1 };
const MOST_SUSPECTS = 6;

/** The player's moves at which the chance fell while cards were hidden, steepest first. */
export function slipsOf({ moments, line, automatic }: Replayed, points: readonly Point[]): Slip[] {
  const slips = changesBy('player', points).flatMap((change) => {
    const fall = rounded(change.from.chance - change.to.chance);
    const isSlight = fall < LEAST_SLIP.fall || shareLost(change) < LEAST_SLIP.share;
    if (isSlight || isAllKnown(moments[change.from.at] as Moment)) return [];
    const at = culpritOf(moments, change);
    const suspect = !automatic.includes(at) && suspectAt(moments, line, at);
    return suspect ? { ...suspect, fall } : [];
  });
  return slips.sort((a, b) => b.fall - a.fall);
}

const costing = ({ correction }: Slip, cost: number, evidence: Mistake['evidence']): Mistake => ({
  ...correction,
  cost: rounded(cost),
  evidence,
});

/**
 * The chance nominates the steepest slips, and play-outs judge them within this many positions. Those that are
 * neither confirmed nor cleared are `likely`.
 */
export function mistakesAmong(
  slips: readonly Slip[],
  positions: number,
): { mistakes: Mistake[]; likely: Mistake[] } {
  const suspects = slips.filter(({ fall }) => fall >= LEAST_COST).slice(0, MOST_SUSPECTS);
  const { confirmed, cleared } = judged(suspects, positions);
  const decided = new Set([...cleared, ...confirmed.map(({ suspect }) => suspect)]);
  return {
    mistakes: confirmed.map(({ suspect, cost }) => costing(suspect, cost, 'play-outs')),
    likely: slips.filter((slip) => !decided.has(slip)).map((slip) => costing(slip, slip.fall, 'estimate')),
  };
}

/** The kind of fault that cost most in a game. */
export interface Habit {
  readonly kind: (typeof HABITS)[number];
  readonly count: number;
  readonly example: Mistake;
}

/** The first of a habit's cases in `all` is its example. */
export function habitOf(all: readonly Mistake[]): Habit | null {
  const habits = HABITS.map((kind) => {
    const cases = all.filter(({ fault }) => fault.kind === kind);
    return { kind, cases, cost: cases.reduce((sum, { cost }) => sum + cost, 0) };
  });
  const { kind, cases } = habits.reduce((worst, each) => (each.cost > worst.cost ? each : worst));
  return cases[0] ? { kind, count: cases.length, example: cases[0] } : null;
}
