import type { Move } from '../../engine/index.ts';
import { type Board, type Facts, offerOf, type Shown } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import type { Control, ControlOf } from '../controls.ts';
import { type Voice, voiceOf } from '../phrasing/cards.ts';
import type { Panel } from './controls.ts';

/** What a board's message shows besides the game. None of it is stored. */
export interface Overlay {
  readonly panel?: Panel;
  /** The menu's page, from 0. */
  readonly page?: number;
  readonly hint?: Move | undefined;
  /** The hint is a review's better move. */
  readonly better?: boolean;
  /** Takes the place of the last move's line. */
  readonly says?: string;
  /** Ends the headline, even of a game that is over. */
  readonly notice?: string;
  /** Goes under all the rest. */
  readonly postscript?: string;
  /** Offers Hint under More, as the next step. */
  readonly offersHint?: boolean;
  /** Offers a rewind to after this many moves. */
  readonly rewindTo?: number | undefined;
}

/** All that goes into a board's message. */
export interface Display<Own = Facts> extends Voice, Overlay {
  readonly board: Board<Own>;
}

/** A lesson's move is marked as a hint is, unless the choice of pile is the thing to learn. */
const guideOn = ({ view, expected }: Board): Move | undefined =>
  expected?.type === 'move' && offerOf(view, expected.from).length > 1 ? undefined : expected;

export const displayOf = (words: Words, board: Board, overlay: Overlay = {}): Display => ({
  ...voiceOf(words, board.settings.board),
  hint: guideOn(board),
  ...overlay,
  board,
});

export const shownOf = ({ facts, revision }: Board): Shown => ({ game: facts, revision });

export const acting = (board: Board, action: ControlOf<'act'>['action']): Control => ({
  type: 'act',
  ...shownOf(board),
  action,
});

export const showing = (board: Board, panel: Panel): Control => ({ type: 'show', ...shownOf(board), panel });

export const making = (board: Board, move: Move): Control => acting(board, { type: 'move', move });
