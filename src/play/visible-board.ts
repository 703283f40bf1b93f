import {
  finishingMoves,
  isWon,
  lastMoment,
  type Move,
  revealsCard,
  type Step,
  type View,
  viewOf,
} from '../engine/index.ts';
import { glanceForWayOn } from '../solver/index.ts';
import type { Settings } from '../store/index.ts';
import { whyNoUndo } from './actions.ts';
import { type Closed, type Game, hasNoMovesLeft, type Progress, type Terms } from './game.ts';
import { hasLesson } from './lessons.ts';
import type { Facts } from './modes/index.ts';
import { isNudged, suggestsEager } from './offers.ts';
import { type Pursuit, pursuitOf } from './puzzles/exercise.ts';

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
  /** Where a glance found no way on: a worker has yet to search, or found none either. */
  readonly search: 'in-doubt' | 'no-way-found' | undefined;
  readonly closed: Closed | undefined;
  readonly canUndo: boolean;
  /** How many presses wait for Redo. */
  readonly undone: number;
  readonly canFinish: boolean;
  /** There is something much better than drawing. */
  readonly nudged: boolean;
  readonly suggestsEager: boolean;
  readonly suggestsLesson: boolean;
  readonly pursuit: Pursuit | undefined;
  readonly expected: readonly Move[] | undefined;
}

/** What is known of the way on. `in-doubt` waits for a worker's search. */
type Prospect = Ending | 'in-doubt' | 'no-way-found' | undefined;

function prospectOf({ history, searched }: Progress): Prospect {
  const { position, mostHome } = lastMoment(history);
  if (hasNoMovesLeft(history)) return isWon(position) ? 'won' : 'lost';
  const found = searched ?? glanceForWayOn(position, mostHome);
  if (found === 'no-way-found' && !searched) return 'in-doubt';
  return found === 'way-on' ? undefined : found;
}

const PUZZLE_PROSPECTS = { open: undefined, solved: 'won', failed: 'lost' } as const;

const isEnding = (prospect: Prospect): prospect is Ending =>
  prospect === 'won' || prospect === 'lost' || prospect === 'dead-end';

/** Whether a game has come to an end of any kind, so that it can be reviewed and replayed. */
export const isFinished = (game: Progress): boolean =>
  game.closed !== undefined || isEnding(prospectOf(game));

export function boardOf<Own>(game: Game<Own>): Board<Own> {
  const { facts, terms, secretUntil, settings, revision, history, assisted, closed } = game;
  const { position, moves, steps, automatic } = lastMoment(history);
  const pursuit = game.exercise && pursuitOf(game.exercise, history);
  const prospect = pursuit ? PUZZLE_PROSPECTS[pursuit.state] : prospectOf(game);
  const ending = isEnding(prospect) ? prospect : undefined;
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
    search: isEnding(prospect) || closed ? undefined : prospect,
    closed,
    canUndo: !whyNoUndo(game),
    undone: history.presses.length - history.cursor,
    canFinish: terms.allows.autoplay && !ending && finishingMoves(position) !== undefined,
    nudged: isNudged(game),
    suggestsEager: suggestsEager(game),
    suggestsLesson: game.isFirst && revision === 0 && moves === 0 && hasLesson(position.kind),
    pursuit,
    expected: game.expected,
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
