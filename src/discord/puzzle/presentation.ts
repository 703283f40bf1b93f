import { RULES } from '../../engine/index.ts';
import { type Facts, PUZZLE_LEVELS } from '../../play/index.ts';
import { followButton, rulesButton } from '../board/buttons.ts';
import { acting, shownOf } from '../board/display.ts';
import type { Presentation } from '../board/presentation.ts';
import { button, row } from '../components.ts';
import { nextPuzzleButton, puzzleButton } from './buttons.ts';
import { goalText } from './goal.ts';

export const puzzlePresentation: Presentation<Facts<'puzzle'>> = {
  title: ({ words, board: { view, facts } }) =>
    words.puzzle.title({ game: RULES[view.kind].name, level: facts.level }),

  brief: (display) => display.board.pursuit && goalText(display, display.board.pursuit),

  ending(display) {
    const { puzzle } = display.words;
    const { ending, moves, facts, pursuit } = display.board;
    if (ending === 'won') return (facts.aid ? puzzle.solved : puzzle.solvedUnaided)({ moves });
    return ending && pursuit && goalText(display, pursuit);
  },

  notes: ({ words: { puzzle }, board: { closed, facts } }) => [
    closed
      ? puzzle.record({ level: facts.ownLevel, levels: PUZZLE_LEVELS.length, count: facts.unaided })
      : puzzle.terms,
  ],

  keys(display) {
    const { words, board, hint } = display;
    const shown = shownOf(board);
    const restart = acting(board, { type: 'restart' });
    return {
      // A puzzle has no drawing, and no More to hold Redo.
      ...(board.undone > 0 && { draw: button(words.board.buttons.redo, acting(board, { type: 'redo' })) }),
      // A failed try has Try again in the menu's place, and no two buttons may share an id.
      skip: board.ending
        ? button(words.board.questions.restart.button, acting(board, { type: 'rewind', moves: 0 }))
        : button(words.board.questions.restart.button, restart, 'grey', board.moves > 0),
      hint: hint
        ? followButton(display, hint)
        : button(words.board.buttons.hint, { type: 'puzzle-hint', ...shown }, 'grey', !board.ending),
      'all-home': button(words.puzzle.buttons.show, { type: 'show-me', ...shown }),
    };
  },

  cornerButton: rulesButton,
  lostButtons: ({ words, board }) => [
    button(words.puzzle.buttons.again, acting(board, { type: 'restart' }), 'green'),
    nextPuzzleButton(words, board.facts, 'grey'),
  ],
  endingRows: ({ words, board }) => [row(nextPuzzleButton(words, board.facts))],
  joinButton: puzzleButton,
  notAllowed: (words) => words.puzzle.notAllowed,
};
