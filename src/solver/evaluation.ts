import type { GameKind, Rules } from '../engine/index.ts';
import type { Board } from './board.ts';
import {
  FEATURE_COUNT,
  lengthOf,
  listFeatures,
  MOST_FEATURES,
  startOf,
  TABLE_NAMES,
  type TableName,
} from './features.ts';
import type { Outlook } from './outlook.ts';
import { TRAINED } from './weights/index.ts';

/** The stock gone, then its last, middle and first thirds. Each has its own weights. */
export const PHASES = 4;

/** FEATURE_COUNT weights for each phase. They are whole numbers, so every machine plays alike. */
export type Weights = Float32Array;

/** For the search that sees the stock, and for the player who does not. */
export type Role = 'solver' | 'fair';

/** Weights as they are stored: for each table, a row of numbers for each phase. */
export type WrittenWeights = Readonly<Record<TableName, readonly string[]>>;

export function phaseOf({ cards, foundations, tableau }: Rules, stockSize: number): number {
  const dealt = tableau.piles * tableau.dealt + (foundations.base === 'first-card' ? 1 : 0);
  return Math.min(Math.ceil(((PHASES - 1) * stockSize) / (cards.length - dealt)), PHASES - 1);
}

/** Rules of thumb, for a game with no trained weights and as the start of training. */
export function defaultWeights(): Weights {
  const weights = new Float32Array(PHASES * FEATURE_COUNT);
  const fill = (table: TableName, weight: (index: number) => number): void => {
    for (let phase = 0; phase < PHASES; phase++) {
      for (let index = 0; index < lengthOf(table); index++) {
        weights[phase * FEATURE_COUNT + startOf(table) + index] = weight(index);
      }
    }
  };
  const costOfCard = [0, 20, 30];
  fill('foundation', (size) => 20 * size);
  fill('size', (index) => -(costOfCard[index >> 5] ?? 0) * (index & 31));
  fill('burying', (index) => -3 * (index % 13) - 15 * (Math.floor(index / 13) % 2));
  fill('footing', (index) => (Math.floor(index / 13) === 3 ? -15 : 0));
  fill('room', (index) => 25 * Math.floor(index / 6));
  return weights;
}

function readWeights(written: WrittenWeights): Weights {
  const weights = new Float32Array(PHASES * FEATURE_COUNT);
  for (const table of TABLE_NAMES) {
    written[table].forEach((row, phase) => {
      weights.set(row.trim().split(/\s+/).map(Number), phase * FEATURE_COUNT + startOf(table));
    });
  }
  return weights;
}

const loaded = new Map<string, Weights>();

export function weightsFor(kind: GameKind, role: Role): Weights {
  const name = `${kind} ${role}`;
  const written = TRAINED[kind]?.[role];
  const weights = loaded.get(name) ?? (written ? readWeights(written) : defaultWeights());
  loaded.set(name, weights);
  return weights;
}

const features = new Uint16Array(MOST_FEATURES);

/** Higher is better. Only positions with the same stock size can be compared. */
export function evaluate(board: Board, outlook: Outlook, weights: Weights): number {
  const start = phaseOf(board.rules, board.stockSize) * FEATURE_COUNT;
  const count = listFeatures(board, outlook, features);
  let score = 0;
  for (let at = 0; at < count; at++) score += weights[start + (features[at] as number)] as number;
  return score;
}
