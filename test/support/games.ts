import { readFileSync } from 'node:fs';
import {
  type Card,
  type GameKind,
  heightOf,
  numberedDeal,
  type Position,
  type Rank,
  readMove,
  readMoves,
  suitOf,
} from '../../src/engine/index.ts';
import type { StockedPuzzle } from '../../src/store/index.ts';

interface WrittenPosition {
  tableau: string[];
  foundations: string[];
  waste: string;
  reserve?: string;
  stock: string;
}

interface ReferenceGame {
  deal: number;
  start: WrittenPosition;
  steps: [move: string, legal: string][];
  end: WrittenPosition;
  won: boolean;
}

const read = (name: string) => readFileSync(new URL(`../fixtures/games/${name}`, import.meta.url), 'utf8');

export const referenceGames = (kind: GameKind) =>
  read(`${kind}.jsonl`)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as ReferenceGame);

export const wins = JSON.parse(read('wins.json')) as Record<GameKind, Record<string, string>>;

export const puzzles = JSON.parse(read('puzzles.json')) as StockedPuzzle[];

export const aims = JSON.parse(read('aims.json')) as Record<'pile' | 'waste' | 'ending', StockedPuzzle>;

export const traps = JSON.parse(read('traps.json')) as {
  deal: number;
  moves: string;
  loses: string;
  wins: string;
}[];

export const winningLine = (kind: GameKind, deal: number) => readMoves(wins[kind][deal]!);

/** The moves of a reference game, or its first few. */
export const referenceLine = (kind: GameKind, deal: number, length?: number) =>
  referenceGames(kind)
    .find((game) => game.deal === deal)!
    .steps.slice(0, length)
    .map(([notation]) => move(notation));

export const move = (notation: string) => readMove(notation)!;

export const cards = (text = '') => (text.match(/\w\w/g) ?? []) as Card[];

/**
 * A position from only the piles that matter, as `1: 4C QH; w: 2D; f: KS AH; stock: 9C; base: 7`.
 * `f` lists foundation tops. Piles not named are empty.
 */
export function position(kind: GameKind, text: string): Position {
  const named = new Map(text.split(/[;\n]/).map((line) => line.trim().split(/:\s*/) as [string, string]));
  const dealt = numberedDeal(kind, 1);
  const table = { ...dealt, base: (named.get('base') ?? (kind === 'czarina' ? 'A' : 'K')) as Rank };
  const tops = cards(named.get('f')).sort((a, b) => heightOf(table, b) - heightOf(table, a));
  return {
    ...table,
    foundations: dealt.foundations.map(({ suit }) => {
      const at = tops.findIndex((top) => suitOf(top) === suit);
      return { suit, size: at < 0 ? 0 : heightOf(table, tops.splice(at, 1)[0]!) + 1 };
    }),
    tableau: dealt.tableau.map((_, pile) => cards(named.get(`${pile + 1}`))),
    waste: cards(named.get('w')),
    reserve: cards(named.get('r')),
    stock: cards(named.get('stock')),
  };
}
