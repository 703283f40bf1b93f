import type { GameKind, Rules } from '../../engine/index.ts';
import { type PackedTable, HOME } from '../search/packed-table.ts';
import {
  FEATURE_COUNT,
  indicesOf,
  lengthOf,
  listPileFeatures,
  listTableFeatures,
  MOST_FEATURES,
  startOf,
  TABLE_NAMES,
  type TableName,
} from './features.ts';
import type { Outlook } from './outlook.ts';
import { type Role, ROLES, TRAINED, type WrittenWeights } from '../weights/index.ts';

/** The stock gone, then its last, middle and first thirds. Each has its own weights. */
export const PHASES = 4;

/** FEATURE_COUNT weights for each phase. They are whole numbers, so every machine plays alike. */
export type Weights = Float32Array;

export function fullStockOf({ cards, foundations, tableau }: Rules): number {
  return cards.length - tableau.piles * tableau.dealt - (foundations.base === 'first-card' ? 1 : 0);
}

export function phaseOf(rules: Rules, stockSize: number): number {
  return Math.min(Math.ceil(((PHASES - 1) * stockSize) / fullStockOf(rules)), PHASES - 1);
}

/** What things are worth in a game with no trained weights, for each of the ROLES in order. */
const RULES_OF_THUMB = {
  home: [44, 35, 20],
  space: [23, 40, 25],
  landing: [6, 8, 0],
  inWaste: [-75, -40, -20],
  inReserve: [-14, -30, -30],
  unbuilt: [-21, -25, -15],
  buriesRank: [-6, -5, -3],
  buriesSuit: [-18, -15, -15],
  /** For each grade by which a card will wait longer for the stock than one under it. */
  buriesReadier: [-11, 0, 0],
  coversNext: [-5, -4, 0],
};

export function defaultWeights(role: Role): Weights {
  const worth = (thing: keyof typeof RULES_OF_THUMB): number =>
    RULES_OF_THUMB[thing][ROLES.indexOf(role)] ?? 0;
  const weights = new Float32Array(PHASES * FEATURE_COUNT);
  const fill = (table: TableName, weight: (...indices: number[]) => number): void => {
    for (let index = 0; index < lengthOf(table); index++) {
      const value = weight(...indicesOf(table, index));
      for (let at = startOf(table) + index; at < weights.length; at += FEATURE_COUNT) weights[at] = value;
    }
  };
  fill('foundation', (size) => worth('home') * size);
  fill('room', (spaces) => worth('space') * spaces);
  fill('landing', (repeated) => (repeated ? 0 : worth('landing')));
  fill('size', (zone, size) => size * ([0, worth('inWaste'), worth('inReserve')][zone] ?? 0));
  fill('footing', (zone, footing) => (zone === 0 && footing === 3 ? worth('unbuilt') : 0));
  fill('burying', (_zone, ownSuit, ranks) => worth('buriesSuit') * ownSuit + worth('buriesRank') * ranks);
  fill('wait', (_zone, own, under) => worth('buriesReadier') * Math.max(own - under, 0));
  fill('distance', (_zone, ahead, covering) => (ahead === 0 ? worth('coversNext') * covering : 0));
  return weights;
}

function readWeights(written: WrittenWeights): Weights {
  const weights = new Float32Array(PHASES * FEATURE_COUNT);
  for (const table of TABLE_NAMES) {
    written[table].forEach((row, phase) => {
      weights.set(row.split(' ').map(Number), phase * FEATURE_COUNT + startOf(table));
    });
  }
  return weights;
}

const loaded = new Map<string, Weights>();

export function weightsFor(kind: GameKind, role: Role): Weights {
  const name = `${kind} ${role}`;
  const written = TRAINED[kind]?.[role];
  const weights = loaded.get(name) ?? (written ? readWeights(written) : defaultWeights(role));
  loaded.set(name, weights);
  return weights;
}

const features = new Uint16Array(MOST_FEATURES);

const MEMO_SIZE = 1 << 13;
/** Pairs of a key and a pile's score. */
const memo = new Int32Array(MEMO_SIZE * 2);

/**
 * Scores a board as it moves about, for one search at a time: higher is better, among positions with the same
 * stock size. A move changes two piles, so the others' scores are remembered.
 */
export class Evaluator {
  private readonly board: PackedTable;
  private readonly weights: Weights;
  private readonly outlookAt: (stockSize: number) => Outlook;
  private readonly stages: { start: number; outlook: Outlook }[] = [];

  constructor(board: PackedTable, weights: Weights, outlookAt: (stockSize: number) => Outlook) {
    this.board = board;
    this.weights = weights;
    this.outlookAt = outlookAt;
    memo.fill(0);
  }

  score(): number {
    const { board } = this;
    const { foundations, stockSize } = board;
    const { start, outlook } = (this.stages[stockSize] ??= {
      start: phaseOf(board.rules, stockSize) * FEATURE_COUNT,
      outlook: this.outlookAt(stockSize),
    });
    let context = stockSize + 1;
    for (let at = 0; at < foundations.length; at++) {
      context = Math.imul(context + (foundations[at] as number), 0x9e3779b1);
    }
    let score = this.sum(start, listTableFeatures(board, outlook, features));
    for (let pile = 0; pile < HOME; pile = board.pileAfter(pile)) {
      const key = board.hashOf(pile, board.size(pile)) ^ context;
      const slot = (key >>> 18) & (MEMO_SIZE * 2 - 2);
      if (memo[slot] !== key) {
        memo[slot] = key;
        memo[slot + 1] = this.sum(start, listPileFeatures(board, pile, outlook, features, 0));
      }
      score += memo[slot + 1] as number;
    }
    return score;
  }

  private sum(start: number, count: number): number {
    let sum = 0;
    for (let at = 0; at < count; at++) sum += this.weights[start + (features[at] as number)] as number;
    return sum;
  }
}
