import { GAME_KINDS, type GameKind, type Move } from '../../engine/index.ts';
import { type Button, button } from '../components.ts';
import { acting, type Display, shownOf } from './display.ts';

// Buttons that a board has both in play and at its end.

export const otherKinds = (kind: GameKind): GameKind[] => GAME_KINDS.filter((other) => other !== kind);

export const undoButton = ({ board, words }: Display): Button =>
  button(words.board.buttons.undo, acting(board, { type: 'undo' }), 'grey', board.canUndo);

export const reviewButton = ({ board, words }: Display): Button =>
  button(words.board.buttons.review, { type: 'review', ...shownOf(board) }, 'blue');

export const endButton = ({ board, words }: Display): Button =>
  button(words.board.buttons.end, acting(board, { type: 'quit' }), 'blue');

/** Makes the move that is hinted. */
export const followButton = ({ board, words, isSpoken }: Display, move: Move): Button =>
  button(
    isSpoken ? words.board.spoken.follow : words.board.buttons.follow,
    { type: 'follow', ...shownOf(board), move },
    'green',
  );

export const rulesButton = ({ board, words }: Display): Button =>
  button(words.board.buttons.rules, { type: 'rules', kind: board.view.kind, inPlace: false });
