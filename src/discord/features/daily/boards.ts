import { RULES } from '../../../engine/index.ts';
import { type Board, type Facts, isCrowd, isOver, PUZZLE_TRIES } from '../../../play/index.ts';
import { capitalised, type Words } from '../../../words/index.ts';
import { acting, askButton, untilOpen } from '../../board/buttons.ts';
import { commonPad } from '../../board/pad.ts';
import { lockedText } from '../../board/phrasing/refusals.ts';
import {
  attemptEnding,
  attemptTerms,
  goalText,
  named,
  resultText,
  solvedNote,
} from '../../board/phrasing/results.ts';
import { type Button, button, row } from '../../kit/components.ts';
import { dotted, lines, type Part, relativeTime, sentences } from '../../kit/markup.ts';
import type { Display, Presentation } from '../../kit/presentation.ts';
import { reviewButton } from '../coach/review.ts';
import { learnKey, rulesButton } from '../learn.ts';
import { puzzleButton } from '../puzzle.ts';
import { replayButton, waysOn } from '../replay.ts';
import { shareButtons } from '../share.ts';
import { standingsButton } from '../standings/leaderboard.ts';
import { crowdText } from '../standings/rows.ts';
import { MILESTONES } from '../stats.ts';
import { afterDailyButtons, dailyButton, enterDay, solutionButton } from './entries.ts';

interface Finished {
  readonly words: Words;
  readonly board: Board<Facts<'daily' | 'daily-puzzle'>>;
}

function bestText({ words, board: { facts } }: Finished): Part {
  const { finish, kind, result } = facts;
  const told = words.daily.finish;
  // Any first result would be a best, and one unsolved puzzle is as good as another.
  if (!finish?.bestOther || (kind === 'puzzle' && !result.solved)) return undefined;
  if (finish.lead < 0) return told.yourBest({ result: resultText(words, kind, finish.bestOther) });
  return finish.lead > 0 ? told.best : told.equalsBest;
}

/** What an attempt that is over amounts to: its place, the player's streak, and how it stands to their best. */
function finishText(finished: Finished): string | undefined {
  const { words, board } = finished;
  const { place, entrants = 0, sharing: size = 1, streak: days = 0 } = board.facts.finish ?? {};
  const told = words.daily.finish;
  if (place === undefined) return undefined;
  const { kind, result } = board.facts;
  const shared =
    result.solved && result.tries === 1 ? words.dailyPuzzle.result.firstTry : resultText(words, kind, result);
  const standing = isCrowd(size)
    ? capitalised(crowdText(words, shared, { place, size, others: size - 1, entrants }), words.language)
    : (board.secretUntil === undefined ? told.place : told.placeSoFar)({ place, entrants });
  return lines(
    dotted(standing, (MILESTONES.includes(days) ? told.milestone : told.streak)({ days })),
    bestText(finished),
  );
}

const allDoneText = ({ words, board: { facts } }: Finished): Part =>
  facts.finish &&
  !facts.finish.next &&
  words.daily.finish.allDone({ when: relativeTime(facts.finish.nextDealsAt) });

/** Another of today's dailies, or when none is left, a puzzle of the player's own. */
function nextButton({ words, board: { facts } }: Finished): Button {
  const next = facts.finish?.next;
  return next ? dailyButton(words, next, words.daily.buttons.otherGame(named(next))) : puzzleButton(words);
}

const sameButton = ({ words, board: { facts } }: Finished): Button =>
  enterDay.button(words.daily.share.same, { kind: facts.kind, date: facts.date }, 'green');

export const dailyPresentation: Presentation<Facts<'daily'>> = {
  title: ({ words, board: { facts } }) =>
    words.daily.title({ game: RULES[facts.kind].name, date: words.date(facts.date) }),

  ending: attemptEnding,
  verdict: finishText,

  notes(display) {
    const { words, board } = display;
    const { result, kind } = board.facts;
    if (!isOver(board)) return attemptTerms(display);
    return [
      sentences(words.daily.yourResult({ result: resultText(words, kind, result) }), allDoneText(display)),
      board.secretUntil !== undefined && lockedText(words, board.secretUntil),
    ];
  },

  endingRows(display) {
    const { words, board } = display;
    const { server, kind, date } = board.facts;
    const ways = waysOn(display, { of: 'par', server, date });
    const after = afterDailyButtons(words, { server, kind, date, secretUntil: board.secretUntil });
    return [
      row(nextButton(display), ...shareButtons(display)),
      ...(ways ? [row(ways.back), row(ways.watch, ...after.slice(1))] : [row(...after)]),
      row(
        reviewButton(display),
        untilOpen(board, replayButton(words, kind, { of: 'attempt', server, date })),
        standingsButton(words, kind, date),
      ),
    ];
  },

  recording: ({ facts: { server, date } }) => ({ of: 'attempt', server, date }),
  pad: commonPad,
  keys: learnKey,
  rulesButton,
  joinButton: dailyButton,
  sameButton,
  notAllowed: (words) => words.daily.notAllowed,
  moreButton: ({ words, board: { facts } }) => standingsButton(words, facts.kind, facts.date),
};

type Own = Facts<'daily-puzzle'>;

const tryOf = ({ board }: Display<Own>): { at: number; tries: number } => ({
  at: board.facts.result.tries ?? 1,
  tries: PUZZLE_TRIES,
});

export const dailyPuzzlePresentation: Presentation<Own> = {
  title: ({ words, board: { facts } }) =>
    words.daily.title({ ...named('puzzle'), date: words.date(facts.date) }),

  brief: (display) =>
    display.board.pursuit &&
    lines(
      goalText(display, display.board.pursuit),
      display.board.suggestsLesson && display.words.dailyPuzzle.rule,
    ),

  ending(display) {
    const { words, board } = display;
    const { closed, ending, pursuit, facts } = board;
    if (closed === 'finished')
      return facts.result.solved
        ? sentences(words.dailyPuzzle.solved(tryOf(display)), solvedNote(display))
        : words.dailyPuzzle.unsolved;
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
      ...learnKey(display),
      skip: { ...askButton(display, 'restart'), disabled: !canRestart },
      hint: { ...askButton(display, 'quit'), label: display.words.board.buttons.end },
    };
  },

  pad: commonPad,
  rulesButton,
  lostButtons: ({ words, board }) => [
    button(words.puzzle.buttons.again, acting(board, { type: 'restart' }), 'green'),
  ],

  endingRows(display) {
    const { words } = display;
    const { facts } = display.board;
    return [
      row(nextButton(display), ...shareButtons(display)),
      row(
        untilOpen(display.board, solutionButton(words, facts.server, facts.date)),
        standingsButton(words, 'puzzle', facts.date),
      ),
    ];
  },

  joinButton: (words) => dailyButton(words, 'puzzle'),
  sameButton,
  notAllowed: (words) => words.dailyPuzzle.notAllowed({ tries: PUZZLE_TRIES }),
};
