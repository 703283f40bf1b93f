// Learns the evaluation's weights from play. Run it with solver-train.ts.
import type { Position } from '../src/engine/index.ts';
import { PackedTable, PACKED_DRAW } from '../src/solver/search/packed-table.ts';
import { playSafeMoves } from '../src/solver/search/packed-moves.ts';
import { PHASES, phaseOf, type Weights, weightsFor } from '../src/solver/players/evaluation.ts';
import { FEATURE_COUNT, listFeatures, MOST_FEATURES } from '../src/solver/players/features.ts';
import { lookAhead } from '../src/solver/players/look-ahead.ts';
import { countedOutlook, foreseenOutlook, type Outlook } from '../src/solver/players/outlook.ts';
import { searchForWin } from '../src/solver/search/search.ts';
import type { Role } from '../src/solver/weights/index.ts';

/** The score that stands for one unit of log-odds. */
const SCALE = 200;
/** How much of a lesson about one phase carries over to the others. */
const CARRY_OVER = 0.25;

const RATE = 12;

const chanceOf = (score: number): number => 1 / (1 + Math.exp(-score / SCALE));

interface Sample {
  readonly phase: number;
  readonly features: Uint16Array;
}

const scratch = new Uint16Array(MOST_FEATURES);

function sampleOf(board: PackedTable, outlook: Outlook): Sample {
  const features = scratch.slice(0, listFeatures(board, outlook, scratch));
  return { phase: phaseOf(board.rules, board.stockSize), features };
}

/** Logistic regression by AdaGrad, so that rare features learn as fast as common ones. */
export class Learner {
  readonly weights: Weights;
  private readonly squares = new Float64Array(PHASES * FEATURE_COUNT).fill(10);
  private readonly slopes = new Float64Array(FEATURE_COUNT);

  constructor(weights: Weights) {
    this.weights = weights;
  }

  score({ phase, features }: Sample): number {
    let score = 0;
    for (const feature of features) score += this.weights[phase * FEATURE_COUNT + feature] as number;
    return score;
  }

  /** Moves a sample's score in the direction of the error. */
  teach(error: number, { phase, features }: Sample): void {
    const { slopes, squares, weights } = this;
    for (const feature of features) slopes[feature] = (slopes[feature] as number) + error;
    for (const feature of features) {
      const slope = slopes[feature] as number;
      if (slope === 0) continue;
      slopes[feature] = 0;
      const own = phase * FEATURE_COUNT + feature;
      const step = (RATE * slope) / Math.sqrt((squares[own] = (squares[own] as number) + slope ** 2));
      for (let at = feature; at < weights.length; at += FEATURE_COUNT) {
        weights[at] = (weights[at] as number) + (at === own ? step : step * CARRY_OVER);
      }
    }
  }
}

/** How far the result of a game reaches back past the estimates made along the way: TD's lambda. */
const REACH = 0.5;
const LOOK_AHEAD_POSITIONS = 80;
const ENDING_POSITIONS = 2000;

/** Play compares only tables with the same stock size, so what depends on that alone is kept out of the weights. */
const offsets = new Float64Array(128);

/**
 * Plays a game by look-ahead, then moves the score of each table on which a card was turned toward the chance
 * of winning that followed (temporal-difference learning). Returns whether it won.
 */
export function learnFromGame(learner: Learner, start: Position, role: Role): boolean {
  const board = PackedTable.of(start);
  const stock = board.stock as Uint8Array;
  const saved = new Uint8Array(256);
  const samples: Sample[] = [];
  while (board.stockSize > 0) {
    const outlook = role === 'fair' ? countedOutlook(board) : foreseenOutlook(board, stock, board.stockSize);
    board.save(saved, 0);
    board.stock = undefined;
    const line = lookAhead(board, outlook, { weights: learner.weights, positions: LOOK_AHEAD_POSITIONS });
    samples[board.stockSize] = sampleOf(board, outlook);
    if (board.pileToRefill() < 0) line.push(PACKED_DRAW);
    board.load(saved, 0);
    board.stock = stock;
    for (const move of line) {
      board.play(move);
      playSafeMoves(board);
    }
  }
  const weights = weightsFor(start.kind, 'solver');
  const isSpent = (positions: number): boolean => positions > ENDING_POSITIONS;
  const won = Array.isArray(searchForWin(board, { autoplay: true, weights, moveCost: 4, isSpent }));

  let target = won ? 1 : 0;
  samples.forEach((sample, stockSize) => {
    const chance = chanceOf(learner.score(sample) + (offsets[stockSize] as number));
    learner.teach(target - chance, sample);
    offsets[stockSize] = (offsets[stockSize] as number) + 4 * (target - chance);
    target = REACH * target + (1 - REACH) * chance;
  });
  return won;
}
