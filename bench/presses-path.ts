import {
  afterMoves,
  automaticMoves,
  type Autoplay,
  firstMoment,
  historyOf,
  isWon,
  lastMoment,
  legalMoves,
  type Moment,
  type Move,
  moveByMove,
  type Pile,
  type Position,
  pressed,
  skippingDraws,
  viewOf,
  writeMoves,
} from '../src/engine/index.ts';
import { allHomeOf, shortcutsOf } from '../src/solver/shortcuts/index.ts';

export interface Controls {
  readonly autoplay: Autoplay;
  readonly shortcuts: boolean;
}

/** The moves that one press chooses. */
export type Choice = readonly Move[];

/** Every press that the board offers: the menu's moves, Skip and, if they are on, All home and the shortcuts. */
function choicesAt(position: Position, { shortcuts }: Controls): Choice[] {
  const view = viewOf(position);
  const several = shortcuts ? [allHomeOf(view), ...shortcutsOf(view)] : [];
  return [
    ...legalMoves(view).map((move) => [move]),
    skippingDraws(position),
    ...several.map((shortcut) => shortcut?.moves ?? []),
  ].filter((moves) => moves.length > 0);
}

const pilesOf = ({ tableau, waste, reserve }: Position): Pile[] => [...tableau, waste, reserve];

/** Whether the first piles are the second, with at most some more cards on top. */
const cover = (piles: Pile[], under: Pile[]): boolean =>
  under.every((pile, at) => pile.every((card, depth) => piles[at]?.[depth] === card));

/** The fewest presses that win, of those that each end, after autoplay, on a position of a winning line. */
export function fewestPresses(start: Position, line: readonly Move[], controls: Controls): Choice[] {
  const first = firstMoment(start);
  const byStock: Pile[][][] = [];
  for (const { position } of moveByMove(first, line))
    (byStock[position.stock.length] ??= []).push(pilesOf(position));

  const met = new Set<string>();
  const queue: { moment: Moment; choices: Choice[] }[] = [{ moment: first, choices: [] }];
  for (const { moment, choices } of queue) {
    if (isWon(moment.position)) return choices;
    for (const choice of choicesAt(moment.position, controls)) {
      const chosen = afterMoves(moment, choice);
      const piles = pilesOf(chosen.position);
      // Autoplay is the slow part, and it only takes cards off the piles.
      const near = byStock[chosen.position.stock.length]?.filter((each) => cover(piles, each)) ?? [];
      if (near.length === 0) continue;
      const next = afterMoves(chosen, automaticMoves(chosen.position, chosen.held, controls.autoplay));
      const end = pilesOf(next.position);
      if (!near.some((each) => cover(each, end) && cover(end, each))) continue;
      const key = JSON.stringify([end, next.position.stock.length, next.held]);
      if (!met.has(key)) queue.push({ moment: next, choices: [...choices, choice] });
      met.add(key);
    }
  }
  throw new Error('No presses keep to the line.');
}

/** Plays the presses as a game does, and throws unless the board offers each and the last wins. */
export function prove(start: Position, choices: readonly Choice[], controls: Controls): void {
  let history = historyOf(start, []);
  for (const choice of choices) {
    const offered = choicesAt(lastMoment(history).position, controls).map(writeMoves);
    if (!offered.includes(writeMoves(choice))) throw new Error(`No press makes ${writeMoves(choice)}.`);
    history = pressed(history, choice, controls.autoplay);
  }
  if (!isWon(lastMoment(history).position)) throw new Error('The presses do not win.');
}
