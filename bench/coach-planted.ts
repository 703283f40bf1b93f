// Plants one mistake in a game, lets the fair player finish it, and sees whether the review names that move.
import {
  afterMoves,
  type GameKind,
  type Move,
  moveByMove,
  numberedDeal,
  firstMoment,
  type Moment,
} from '../src/engine/index.ts';
import { type Autoplayed, playChosen } from '../src/solver/autoplayed.ts';
import { solveAt } from '../src/solver/coach/last-win.ts';
import { suspectAt } from '../src/solver/coach/mistakes.ts';
import { review } from '../src/solver/coach/review.ts';
import { chanceAt } from '../src/solver/coach/graph.ts';
import { fairGame } from '../src/solver/players/fair-player.ts';
import { below, seededRandom } from '../src/solver/random.ts';
import { anyMove, carelessOpening, playedOut, refereedCost, type Sample, shareText } from './coach-games.ts';
import { report } from './report.ts';
import { mostOftenCareless } from './solver-careless.ts';

const DEALS = 300;
const MOST_PLANTED = 30;
const LEAST_COST = 0.1;
/** Rounds of paired play-outs that must each find that cost. The short ones weed out harmless moves cheaply. */
const ROUNDS = [6, 20, 60];
/** A game all but decided has too little to throw away. */
const isInDoubt = (chance: number): boolean => chance > 0.2 && chance < 0.85;
const TRIES = 10;
const PROOF_POSITIONS = 20_000;

interface Plant {
  readonly before: Autoplayed;
  readonly move: Move;
}

/** A random move at a random point while the stock lasts, if the referee finds it costly. */
function plantInPlay(kind: GameKind, deal: number): Plant | undefined {
  const random = seededRandom(-deal);
  const { moves } = carelessOpening(kind, deal, random() * mostOftenCareless(kind));
  const moments = moveByMove(firstMoment(numberedDeal(kind, deal)), moves);
  for (let tries = 0; tries < TRIES; tries++) {
    const at = below(moves.length, random);
    const end = moments[at] as Moment;
    const move = end.position.stock.length > 1 && anyMove(end, random);
    const suspect = move && isInDoubt(chanceAt(end)) && suspectAt(moveByMove(end, [move]), [move], 0);
    if (suspect && ROUNDS.every((pairs) => refereedCost(suspect, pairs, random) >= LEAST_COST))
      return { before: { moves: moves.slice(0, at), end }, move };
  }
  return undefined;
}

/** A random move in an ending that the fair player wins, if a search proves that it loses. */
function plantInEnding(kind: GameKind, deal: number): Plant | undefined {
  const random = seededRandom(-deal);
  const opening = carelessOpening(kind, deal, random() * mostOftenCareless(kind));
  const { won, moves } = fairGame(opening.end.position);
  for (let tries = 0; won && tries < TRIES; tries++) {
    // Late in a win, no move loses.
    const kept = moves.slice(0, below(moves.length / 4, random));
    const end = afterMoves(opening.end, kept);
    const move = anyMove(end, random);
    if (move && solveAt(afterMoves(end, [move]), PROOF_POSITIONS).verdict === 'loss')
      return { before: { moves: [...opening.moves, ...kept], end }, move };
  }
  return undefined;
}

export function measurePlanted({ kind, deals }: Sample): void {
  for (const [name, plantIn] of [
    ['Planted mistakes found, with a stock', plantInPlay],
    ['Planted mistakes found, stock gone', plantInEnding],
  ] as const) {
    const found: boolean[] = [];
    for (const deal of deals(DEALS)) {
      const plant = found.length < MOST_PLANTED && plantIn(kind, deal);
      if (!plant) continue;
      const { before, move } = plant;
      const line = [...before.moves, ...playedOut(playChosen(before.end, [move]))];
      found.push(
        review(numberedDeal(kind, deal), line).mistakes.some(({ at }) => at === before.moves.length),
      );
    }
    report(name, shareText(found.filter(Boolean).length, found.length));
  }
}
