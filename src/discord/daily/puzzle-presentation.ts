import { type Facts, isOver, PUZZLE_TRIES } from '../../play/index.ts';
import { rulesButton } from '../board/buttons.ts';
import { acting, type Display } from '../board/display.ts';
import type { Presentation } from '../board/presentation.ts';
import { askButton } from '../board/questions.ts';
import { button, row } from '../components.ts';
import { relativeTime } from '../markup.ts';
import { goalText } from '../puzzle/goal.ts';
import { standingsButton } from '../standings/buttons.ts';
import { dailyButton, solutionButton } from './buttons.ts';
import { allDoneText, finishText, nextButton } from './finish.ts';
import { named } from './kinds.ts';
import { resultCard } from './result-card.ts';

type Own = Facts<'daily-puzzle'>;

const tryOf = ({ board }: Display<Own>): { at: number; tries: number } => ({
  at: board.facts.result.tries ?? 1,
  tries: PUZZLE_TRIES,
});

export const dailyPuzzlePresentation: Presentation<Own> = {
  title: ({ words, board: { facts } }) =>
    words.daily.title({ ...named('puzzle'), date: words.date(facts.date) }),

  brief: (display) => display.board.pursuit && goalText(display, display.board.pursuit),

  ending(display) {
    const { words, board } = display;
    const { closed, ending, pursuit, facts } = board;
    if (closed === 'finished')
      return facts.result.solved ? words.dailyPuzzle.solved(tryOf(display)) : words.dailyPuzzle.unsolved;
    return closed ? words.board.closed[closed] : ending && pursuit && goalText(display, pursuit);
  },

  verdict: finishText,

  notes(display) {
    const { words, board } = display;
    const when = relativeTime(board.facts.deadline);
    if (!isOver(board)) return [words.dailyPuzzle.try({ ...tryOf(display), when })];
    return [
      allDoneText(display),
      board.secretUntil !== undefined && words.dailyPuzzle.solutionOpens({ when }),
    ];
  },

  keys(display) {
    const { moves, ending } = display.board;
    const canRestart = moves > 0 && !ending && tryOf(display).at < PUZZLE_TRIES;
    return {
      skip: { ...askButton(display, 'restart'), disabled: !canRestart },
      hint: askButton(display, 'quit'),
    };
  },

  cornerButton: rulesButton,
  lostButtons: ({ words, board }) => [
    button(words.puzzle.buttons.again, acting(board, { type: 'restart' }), 'green'),
  ],

  endingRows(display) {
    const { words } = display;
    const { facts } = display.board;
    return [
      row(nextButton(display)),
      row(solutionButton(words, facts.server, facts.date), standingsButton(words, 'puzzle', facts.date)),
    ];
  },

  joinButton: (words) => dailyButton(words, 'puzzle'),
  notAllowed: (words) => words.dailyPuzzle.notAllowed({ tries: PUZZLE_TRIES }),
  afterEnd: (visit, { facts }) => resultCard(visit, facts),
};
