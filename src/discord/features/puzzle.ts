import { RULES } from '../../engine/index.ts';
import {
  type Facts,
  PUZZLE_LEVELS,
  type PuzzleRequest,
  type Shown,
  type Visibility,
} from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { acting, followButton } from '../board/buttons.ts';
import { shown } from '../board/controls.ts';
import { shownOf, starred } from '../board/display.ts';
import { boardMessage, postedBoard } from '../board/message.ts';
import { answerOutcome } from '../board/outcomes.ts';
import { commonPad } from '../board/pad.ts';
import { moveText } from '../board/phrasing/moves.ts';
import { goalText } from '../board/phrasing/results.ts';
import { answerInTime } from '../board/waiting.ts';
import { type Answer, inPlace, note } from '../kit/answer.ts';
import { type Button, button, type Colour, row } from '../kit/components.ts';
import { control } from '../kit/control.ts';
import type { Feature } from '../kit/feature.ts';
import { count, gameId, snowflake } from '../kit/fields.ts';
import type { Presentation } from '../kit/presentation.ts';
import type { Visit } from '../kit/visit.ts';
import { rulesButton } from './learn.ts';
import { openReplay } from './replay.ts';
import { shareButtons } from './share.ts';

export async function givePuzzle(
  visit: Visit,
  asked: PuzzleRequest,
  visibility: Visibility,
): Promise<Answer> {
  const board = await visit.play.puzzles.open(visit.player, asked);
  return board
    ? { replies: [await postedBoard(visit, board, visibility)] }
    : note(visit.words.puzzle.noneReady);
}

/** The next puzzle takes the message of the last, so that a run of them leaves one message in the channel. */
async function giveNext(
  visit: Visit,
  { player, number }: { player: string; number: number },
): Promise<Answer> {
  const { play, words } = visit;
  if (player !== visit.player) return note(words.refusals.notYours, row(puzzleButton(words)));
  const board = await play.puzzles.next(player, number);
  if (!board) return note(words.puzzle.noneReady);
  const posted = await postedBoard(visit, board, 'same');
  return posted.isPrivate === visit.onPrivateMessage ? inPlace(posted) : { replies: [posted] };
}

async function giveSame(visit: Visit, { id }: { id: string }): Promise<Answer> {
  const { play, player, words } = visit;
  const board = await play.puzzles.same(player, id);
  return board
    ? { replies: [await postedBoard(visit, board, 'private')] }
    : note(words.daily.share.gone, row(puzzleButton(words)));
}

function showHint(visit: Visit, shown: Shown): Promise<Answer> {
  const { play, words } = visit;
  return answerInTime(visit, shown, {
    work: play.puzzles.hint(visit, shown),
    meanwhile: { says: words.coach.thinking.hint },
    show: (display, hint) =>
      boardMessage(visit, display.board, {
        hint,
        says: hint ? starred(display, moveText(display, display.board.view, hint)) : words.puzzle.noHint,
      }),
  });
}

async function showSolution(visit: Visit, shown: Shown): Promise<Answer> {
  return answerOutcome(visit, await visit.play.puzzles.reveal(visit, shown), ({ board, game }) => {
    const { player, number } = game.facts;
    return openReplay(visit, { kind: board.view.kind, recording: { of: 'solution', player, number }, at: 1 });
  });
}

/** The presser's own puzzle, as `/puzzle` gives it. */
const ownPuzzle = control('puzzle', {}, { run: (visit) => givePuzzle(visit, {}, 'same') });
/** Moves on from a player's puzzle with this number. */
const nextPuzzle = control('next-puzzle', { player: snowflake, number: count }, { run: giveNext });
const samePuzzle = control('same-puzzle', { id: gameId }, { run: giveSame });
const puzzleHint = control('puzzle-hint', shown, { run: showHint });
const showMe = control('show-me', shown, { run: showSolution });

export const puzzleButton = (words: Words): Button => ownPuzzle.button(words.puzzle.buttons.own, {}, 'green');

const nextPuzzleButton = (
  words: Words,
  { player, number }: { player: string; number: number },
  colour: Colour = 'green',
): Button => nextPuzzle.button(words.puzzle.buttons.next, { player, number }, colour);

const presentation: Presentation<Facts<'puzzle'>> = {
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
      // A failed try has Try again in the menu's place, and no two buttons may share an id.
      skip: board.ending
        ? button(words.board.questions.restart.button, acting(board, { type: 'rewind', moves: 0 }))
        : button(words.board.questions.restart.button, restart, 'grey', board.moves > 0),
      hint: hint
        ? followButton(display, hint)
        : puzzleHint.button(words.board.buttons.hint, shown, 'grey', !board.ending),
      'all-home': showMe.button(words.puzzle.buttons.show, shown),
    };
  },

  pad: commonPad,
  rulesButton,
  afterSolution: (words, recording) =>
    recording.of === 'solution' ? nextPuzzleButton(words, recording) : puzzleButton(words),
  lostButtons: ({ words, board }) => [
    button(words.puzzle.buttons.again, acting(board, { type: 'restart' }), 'green'),
    nextPuzzleButton(words, board.facts, 'grey'),
  ],
  endingRows: (display) => [
    row(nextPuzzleButton(display.words, display.board.facts), ...shareButtons(display)),
  ],
  sameButton: ({ words }, { puzzle: id = '' }) => samePuzzle.button(words.daily.share.same, { id }, 'green'),
  joinButton: puzzleButton,
  notAllowed: (words) => words.puzzle.notAllowed,
};

export const puzzleFeature: Feature = {
  controls: [ownPuzzle, nextPuzzle, samePuzzle, puzzleHint, showMe],
  presentations: { puzzle: presentation },
};
