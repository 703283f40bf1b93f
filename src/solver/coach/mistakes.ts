import { type Moment, type Move, viewOf, writeMove, writeMoves } from '../../engine/index.ts';
import { playAutomatic } from '../autoplayed.ts';
import { rounded } from '../players/chance.ts';
import { planNextCard } from '../players/fair-player.ts';
import { judgementFor } from '../players/judgement.ts';
import { unseenCards } from '../players/outlook.ts';
import { PackedTable } from '../search/packed-table.ts';
import { confirmed, type Fork, LEAST_COST } from './confirming.ts';
import { isSameMove, withStandInStock, writtenOut } from './plans.ts';
import { HORIZON, type Reason, reasonFor } from './reasons.ts';
import { chanceAt, type Point, tableAfter } from './summary.ts';

/** A better move than the one played. Moves are in notation. */
export interface Correction {
  /** How many moves lead to the table on which the choice was made. The move played is number `at + 1`. */
  readonly at: number;
  readonly played: string;
  /** The better move, then up to seven that were to follow it. */
  readonly better: string;
  /** What the better move would have achieved. */
  readonly reason: Reason;
}

export interface Mistake extends Correction {
  /** How much of the chance it threw away, from 0 to 1, as its evidence measured it. */
  readonly cost: number;
  readonly evidence: 'play-outs' | 'search';
}

export function correctionAt(
  at: number,
  { position, held }: Moment,
  played: Move,
  plan: readonly Move[],
): Correction {
  const reason = reasonFor(withStandInStock(viewOf(position), held).position, plan);
  return { at, played: writeMove(played), better: writeMoves(plan.slice(0, HORIZON)), reason };
}

const MOST_SUSPECTS = 6;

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

/** The move at which a fall between two points passed its halfway mark. A long shuffle takes only a bisection. */
function culpritBetween(moments: readonly Moment[], from: Point, to: Point): number {
  const halfway = (from.chance + to.chance) / 2;
  let [good, bad] = [from.at, to.at];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (chanceAt(moments[middle] as Moment) > halfway) good = middle;
    else bad = middle;
  }
  return good;
}

/** Mistakes made while the stock lasted. The chance nominates the steepest falls, and play-outs judge them. */
export function mistakesOf(
  moments: readonly Moment[],
  line: readonly Move[],
  points: readonly Point[],
): Mistake[] {
  const falls = points
    .slice(1)
    .map((to, at) => ({ from: points[at] as Point, to, fall: (points[at] as Point).chance - to.chance }))
    .filter(
      ({ from, to, fall }) =>
        to.by === 'player' && fall >= LEAST_COST && moments[from.at]?.position.stock.length,
    )
    .sort((a, b) => b.fall - a.fall)
    .slice(0, MOST_SUSPECTS);
  const suspects = falls.flatMap(
    ({ from, to }) => suspectAt(moments, line, culpritBetween(moments, from, to)) ?? [],
  );
  return confirmed((moments[0] as Moment).position.kind, suspects).map(({ suspect, cost }) => ({
    ...suspect.correction,
    cost: rounded(cost),
    evidence: 'play-outs',
  }));
}
