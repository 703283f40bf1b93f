import {
  finishingMoves,
  isWon,
  lastMoment,
  type History,
  type Move,
  revealsCard,
  type Step,
  type View,
  viewOf,
} from '../engine/index.ts';
import { isDeadEnd } from '../solver/index.ts';
import type { Settings } from '../store/index.ts';
import { whyNoUndo } from './actions.ts';
import { type Closed, type Game, hasNoMovesLeft, type Terms } from './game.ts';
import type { Facts } from './modes/index.ts';
import { suggestsEager } from './offers.ts';

export type Ending = 'won' | 'lost' | 'dead-end';

/** All that a player may be shown of a game. It holds no stock, so nothing drawn from it can leak one. */
export interface Board<Own = Facts> {
  readonly facts: Own;
  readonly terms: Terms;
  readonly secretUntil: number | undefined;
  readonly settings: Settings;
  readonly revision: number;
  readonly view: View;
  readonly moves: number;
  /** The last press, and the automatic moves that followed it. */
  readonly steps: readonly Step[];
  readonly automatic: readonly Step[];
  readonly assisted: boolean;
  readonly ending: Ending | undefined;
  readonly closed: Closed | undefined;
  readonly canUndo: boolean;
  /** How many presses wait for Redo. */
  readonly undone: number;
  readonly canFinish: boolean;
  readonly suggestsEager: boolean;
}

export function endingOf(history: History): Ending | undefined {
  const { position, mostHome } = lastMoment(history);
  if (hasNoMovesLeft(history)) return isWon(position) ? 'won' : 'lost';
  return isDeadEnd(position, mostHome) ? 'dead-end' : undefined;
}

export function boardOf<Own>(game: Game<Own>): Board<Own> {
  const { facts, terms, secretUntil, settings, revision, history, assisted, closed } = game;
  const { position, moves, steps, automatic } = lastMoment(history);
  const ending = endingOf(history);
  return {
    facts,
    terms,
    secretUntil,
    settings,
    revision,
    view: viewOf(position),
    moves,
    steps,
    automatic,
    assisted,
    ending,
    closed,
    canUndo: !whyNoUndo(game),
    undone: history.presses.length - history.cursor,
    canFinish: !ending && finishingMoves(position) !== undefined,
    suggestsEager: suggestsEager(game),
  };
}

/** Whether the game takes no more presses. A lost game still takes Undo. */
export const isOver = ({ ending, closed }: Board<unknown>): boolean =>
  ending === 'won' || closed !== undefined;

/** Whether Undo could not take this move back, because it turns a card. */
export const isFinal = ({ terms, view }: Board, move: Move): boolean =>
  terms.allows.undo === 'unless-revealed' && revealsCard(view, move);

export const hasShortcuts = ({ terms, settings }: Board): boolean =>
  terms.allows.shortcuts && settings.shortcuts;
