import type { Board } from '../../play/index.ts';
import { type Button, button, type Colour } from '../components.ts';
import type { Question } from './controls.ts';
import { acting, type Display, showing, shownOf } from './display.ts';

/** The ways of discarding a game that its mode allows. Each is asked about first. */
export function questionsOf({ terms: { allows, quitsAs } }: Board): Question[] {
  return [
    ...(allows.restart ? (['restart'] as const) : []),
    ...(allows.redeal ? (['new-deal'] as const) : []),
    ...(quitsAs ? (['quit'] as const) : []),
  ];
}

export function questionWords(
  { words, board }: Display,
  question: Question,
): Record<'button' | 'asks' | 'yes', string> {
  const { quitsAs = 'gave-up', allows } = board.terms;
  if (question === 'restart' && allows.undo === 'never') return words.board.questions['next-try'];
  return words.board.questions[question === 'quit' ? quitsAs : question];
}

export const askButton = (display: Display, question: Question, colour?: Colour): Button =>
  button(questionWords(display, question).button, showing(display.board, { type: 'ask', question }), colour);

export function yesAndNo(display: Display, question: Question): Button[] {
  const { words, board } = display;
  const yes =
    question === 'new-deal'
      ? ({ type: 'redeal', ...shownOf(board) } as const)
      : acting(board, { type: question });
  return [
    button(questionWords(display, question).yes, yes, 'red'),
    button(words.board.buttons.keepPlaying, showing(board, { type: 'table' }), 'blue'),
  ];
}
