import type { Board } from '../../play/index.ts';
import type { Question } from './controls.ts';
import type { Display } from './display.ts';

/** The ways of discarding a game that its mode allows. Each is asked about first. */
export function questionsOf({ terms: { allows } }: Board): Question[] {
  return [
    ...(allows.restart ? (['restart'] as const) : []),
    ...(allows.redeal ? (['new-deal'] as const) : []),
    'quit',
  ];
}

export function questionWords(
  { words, board }: Display,
  question: Question,
): Record<'button' | 'asks' | 'yes', string> {
  return words.board.questions[question === 'quit' ? board.terms.quitsAs : question];
}
