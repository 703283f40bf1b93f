import {
  automaticMoves,
  type GameKind,
  isWon,
  type Move,
  mustPlay,
  numberedDeal,
  type Position,
  type Rank,
  rankAfter,
  readMoves,
  SUITS,
  viewOf,
} from '../../src/engine/index.ts';
import type { ChancePoint, Chances, Scene } from '../../src/render/index.ts';
import { move, position, winningLine } from '../support/games.ts';

function playAll(start: Position, moves: readonly Move[]) {
  let position = start;
  const steps = moves.map((move) => {
    const moved = mustPlay(position, move);
    position = moved.position;
    return moved.step;
  });
  return { position, steps };
}

/** The scene after one press, with whatever autoplay does next. */
export function afterPress(start: Position, moves: string): Scene {
  const pressed = playAll(start, readMoves(moves));
  const { position, steps } = playAll(pressed.position, automaticMoves(pressed.position, []));
  return { view: viewOf(position), steps: pressed.steps, automatic: steps };
}

/** The scene after each move of a deal's winning line. */
export function wonGame(kind: GameKind, deal: number): Scene[] {
  let position = numberedDeal(kind, deal);
  return winningLine(kind, deal).map((move) => {
    const moved = mustPlay(position, move);
    position = moved.position;
    return { view: viewOf(position), steps: [moved.step], ending: isWon(position) ? 'won' : undefined };
  });
}

/** The scene after the first `count` moves of a deal's winning line. */
const partWay = (kind: GameKind, deal: number, count: number): Scene => wonGame(kind, deal)[count - 1]!;

/** Mid-game tables with plenty of court cards showing. */
export const SHOWCASE = { czarina: partWay('czarina', 60, 51), zerline: partWay('zerline', 39, 111) };

export const still = (kind: GameKind, text: string): Scene => ({
  view: viewOf(position(kind, text)),
  steps: [],
});

/** `count` cards down from `rank`, going round from Ace to King, in changing suits. */
const descending = (rank: Rank, count: number): string =>
  Array.from({ length: count }, (_, at) => `${rankAfter(rank, -(at % 13))}${SUITS[at % 4]!}`).join(' ');

const CZARINA =
  'base: 7; f: 8D 7S; 1: QS JH; 2: 9D; 3: 4C 3H 2S; 4: TS; 5: KH QC; w: 5S KD 9C; stock: AH 2C 6D';
const ZERLINE =
  'f: 2C KS AH; 1: 4D 9S 8H; 2: KD 3S 9C; 3: 7C JD 9D; 4: 5H QS; 6: 2D 8C JS; 7: 6S 3C 7D; 8: TH 4S; ' +
  'w: 5C TD 6H; r: 7H KC; stock: 2H 8D 6C';

/** One scene for each kind of mark. */
export const MARKED = {
  refill: afterPress(position('czarina', CZARINA), '24'),
  automatic: afterPress(position('czarina', `${CZARINA}; f: 8D 7S 7H 7C; 1: 9S 8S; 2: 9H 8H; w: 5S`), 'd d'),
  selection: { ...still('zerline', ZERLINE), selection: { from: 0, to: [1, 2, 'reserve'] } },
  hint: { ...still('zerline', ZERLINE), hint: move('45') },
  review: { ...still('czarina', CZARINA), hint: move('2f'), played: move('24') },
  shortcut: afterPress(position('zerline', `${ZERLINE}; 4: 5H TC`), '1r 14 r4'),
  clear: { ...still('zerline', ZERLINE), goal: { pile: 'waste' } },
  goal: { ...still('zerline', ZERLINE), goal: { pile: 'waste', depth: 0 } },
} satisfies Record<string, Scene>;

export const crowded = (kind: GameKind, depths: number[], rest: string): Scene =>
  still(kind, `${depths.map((depth, pile) => `${pile + 1}: ${descending('K', depth)}`).join('; ')}; ${rest}`);

/** The tallest piles that each layout must hold, and the depths at which it changes. */
export const CROWDED = {
  czarina: crowded('czarina', [51, 10, 11, 5, 6], `base: T; w: ${descending('9', 20)}`),
  zerline: crowded('zerline', [17, 16, 14, 13, 12, 11, 10, 0], `w: ${descending('T', 30)}; r: QD 2S TH KC`),
};

export const CALENDAR = {
  today: '2030-04-04',
  since: '2030-03-02',
  days: Array.from({ length: 34 }, (_, at) => {
    const czarina = at % 4 === 0 ? { home: 52, won: true } : { home: (at * 17) % 45, won: false };
    const zerline = at % 3 === 2 ? { home: 100 - at * 2, won: false } : { home: 104, won: true };
    const puzzle = { home: 0, won: at % 5 > 0 };
    const results = at % 9 === 5 ? {} : at % 6 === 3 ? { zerline } : { czarina, zerline, puzzle };
    return { date: new Date(Date.UTC(2030, 2, 2 + at)).toISOString().slice(0, 10), results };
  }),
};

/** A made-up game of 96 moves that turns a card every fourth, with three bad choices. */
export const CHANCES: Chances = {
  kind: 'czarina',
  points: [
    28, 31, 26, 35, 44, 41, 52, 66, 63, 71, 50, 54, 47, 58, 61, 30, 34, 41, 27, 29, 12, 15, 6, 0,
  ].flatMap((percent, turn, all): ChancePoint[] => {
    if (turn === 0) return [{ at: 0, chance: percent / 100, by: 'deal' }];
    const chosen = [10, 15, 20].includes(turn) ? percent - 2 : all[turn - 1]! - (turn % 3);
    return [
      { at: 4 * turn + 3, chance: chosen / 100, by: 'player' },
      { at: 4 * turn + 4, chance: percent / 100, by: 'cards' },
    ];
  }),
  mistakes: [60, 40, 80],
  moves: 96,
  won: false,
};
