import { ButtonStyle } from 'discord.js';
import { GAME_KINDS, type GameKind, type Move } from '../../engine/index.ts';
import { type Action, type Board, isSpare } from '../../play/index.ts';
import { type Button, button, type Colour } from '../kit/components.ts';
import type { Display, Panel, Question } from '../kit/presentation.ts';
import { questionWords } from './captions.ts';
import { act, follow, redeal, show } from './controls.ts';
import { shownOf } from './display.ts';

export const acting = (board: Board, action: Exclude<Action, { type: 'shortcut' }>): string =>
  act.id({ ...shownOf(board), action });

export const showing = (board: Board, panel: Panel): string => show.id({ ...shownOf(board), panel });

export const making = (board: Board, move: Move): string => acting(board, { type: 'move', move });

/** Looks locked while the game is secret. No message is redrawn when it opens, so the button stays live and says when. */
export const untilOpen = ({ secretUntil }: Pick<Board, 'secretUntil'>, shown: Button): Button =>
  secretUntil === undefined ? shown : { ...shown, style: ButtonStyle.Secondary, emoji: { name: '🔒' } };

export const otherKinds = (kind: GameKind): GameKind[] => GAME_KINDS.filter((other) => other !== kind);

export const undoButton = ({ board, words }: Display): Button =>
  button(words.board.buttons.undo, acting(board, { type: 'undo' }), 'grey', board.canUndo);

export const endButton = ({ board, words }: Display): Button =>
  button(words.board.buttons.end, acting(board, { type: 'quit' }), 'blue');

/** Makes the move that is hinted. */
export const followButton = ({ board, words, isSpoken }: Display, move: Move): Button =>
  button(
    isSpoken ? words.board.spoken.follow : words.board.buttons.follow,
    follow.id({ ...shownOf(board), move }),
    'green',
  );

/** Asks before anything is discarded, unless leaving the game loses nothing. */
export function askButton(display: Display, question: Question, colour?: Colour): Button {
  const { board, presentation, panel } = display;
  const label = questionWords(display, question).button;
  const own = question === 'new-deal' && presentation.leaveButton?.(display);
  if (own) return own;
  // A question that an older board has opened keeps that id for its Yes.
  const isSafe = question === 'new-deal' && isSpare(board) && panel?.type !== 'ask';
  return button(
    label,
    isSafe ? redeal.id(shownOf(board)) : showing(board, { type: 'ask', question }),
    colour,
  );
}

export function yesAndNo(display: Display, question: Question): Button[] {
  const { words, board } = display;
  const yes = question === 'new-deal' ? redeal.id(shownOf(board)) : acting(board, { type: question });
  return [
    button(questionWords(display, question).yes, yes, 'red'),
    button(words.board.buttons.keepPlaying, showing(board, { type: 'table' }), 'blue'),
  ];
}
