import { placeKey } from '../../engine/index.ts';
import {
  type Board,
  type Denial,
  isPrivate,
  MOST_PRESSES,
  type Outcome,
  type Shown,
} from '../../play/index.ts';
import { notOurs } from '../kit/access.ts';
import { type Answer, inPlace, note } from '../kit/answer.ts';
import { row } from '../kit/components.ts';
import { gameCommands, relativeTime, sentences } from '../kit/markup.ts';
import type { Visit } from '../kit/visit.ts';
import { voiceOf } from '../kit/voice.ts';
import { presentationOf, wordsOn } from './display.ts';
import { boardMessage } from './message.ts';
import { lockedText, refusalText } from './phrasing/refusals.ts';

function denialText(visit: Visit, board: Board, denial: Denial): string {
  const { words } = visit;
  const { refusals } = words;
  switch (denial.kind) {
    case 'too-many-presses':
      return refusals.tooManyPresses({ presses: MOST_PRESSES });
    case 'game-over':
      return refusals.gameOver;
    case 'not-now':
      return refusals.notNow;
    case 'not-in-this-mode':
      return presentationOf(visit, board.facts).notAllowed(words);
    case 'card-revealed':
      return refusals.cardRevealed;
    case 'off-lesson':
      // Where the step is to draw, a draw of the other kind passes over no move.
      if (denial.move.type === board.expected?.[0]?.type && denial.move.type === 'draw')
        return words.lesson.notThatOne({ move: 'other' });
      return words.lesson.notThatOne({
        move: denial.move.type === 'draw' ? 'draw' : placeKey(denial.move.to),
      });
    case 'at-table':
      return words.together.refusals[denial.why];
    case 'not-your-turn':
      return words.together.notYourTurn({ when: relativeTime(denial.until) });
    case 'locked':
      return lockedText(words, denial.until);
    default:
      return refusalText(voiceOf(words), denial);
  }
}

/** Answers every way a press on a board can fail, and leaves success to `done`. */
export async function answerOutcome<Extra>(
  visit: Visit,
  outcome: Outcome<Extra>,
  done: (result: Extra & { board: Board }) => Answer | Promise<Answer>,
): Promise<Answer> {
  return {
    ...(await answerTo(visit, outcome, done)),
    isPrivate: 'board' in outcome && isPrivate(outcome.board),
  };
}

function answerTo<Extra>(
  visit: Visit,
  outcome: Outcome<Extra>,
  done: (result: Extra & { board: Board }) => Answer | Promise<Answer>,
): Answer | Promise<Answer> {
  const { words } = visit;
  const { refusals } = words;
  switch (outcome.type) {
    case 'done':
      return done(outcome);
    case 'stale': {
      const { board } = outcome;
      const beaten = presentationOf(visit, board.facts).crowd?.beaten(visit, board);
      if (!beaten) return inPlace(boardMessage(visit, board, { notice: wordsOn(visit, board).board.stale }));
      const told = note(beaten.says);
      return beaten.isRedrawn ? told : inPlace(boardMessage(visit, board), ...told.replies);
    }
    case 'ahead':
      return inPlace(boardMessage(visit, outcome.board), ...note(refusals.ahead).replies);
    case 'denied': {
      const { board, denial } = outcome;
      const told = denialText(visit, board, denial);
      if (denial.kind === 'off-lesson') return inPlace(boardMessage(visit, board, { says: told }));
      const why = note(told);
      // A game can close with no press, and its board should stop offering moves.
      return denial.kind === 'game-over' ? inPlace(boardMessage(visit, board), ...why.replies) : why;
    }
    case 'not-yours':
      return note(
        refusals.notYours,
        row(presentationOf(visit, outcome.game).joinButton(words, outcome.kind)),
      );
    case 'forged':
      return notOurs(words);
    case 'gone':
      return note(
        sentences(refusals.gone, refusals.startAnother({ commands: words.or(gameCommands('daily')) })),
      );
  }
}

/** For a press that changes nothing. */
export async function withBoard(
  visit: Visit,
  shown: Shown,
  then: (board: Board) => Answer | Promise<Answer>,
): Promise<Answer> {
  return answerOutcome(visit, await visit.play.referee.check(visit, shown), ({ board }) => then(board));
}
