import { placeKey } from '../../engine/index.ts';
import { type Board, type Denial, MOST_PRESSES, type Outcome, type Shown } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { type Answer, inPlace, note } from '../answer.ts';
import { gameCommands, sentences } from '../markup.ts';
import { voiceOf } from '../phrasing/cards.ts';
import { lockedText } from '../phrasing/denials.ts';
import { refusalText } from '../phrasing/refusals.ts';
import type { Visit } from '../visit.ts';
import { boardMessage } from './message.ts';
import { presentationOf } from './presentations.ts';

function denialText(words: Words, board: Board, denial: Denial): string {
  const { refusals } = words;
  switch (denial.kind) {
    case 'too-many-presses':
      return refusals.tooManyPresses({ presses: MOST_PRESSES });
    case 'game-over':
      return refusals.gameOver;
    case 'not-now':
      return refusals.notNow;
    case 'not-in-this-mode':
      return presentationOf(board.facts).notAllowed(words);
    case 'card-revealed':
      return refusals.cardRevealed;
    case 'off-lesson':
      return words.lesson.notThatOne({
        move: denial.move.type === 'draw' ? 'draw' : placeKey(denial.move.to),
      });
    case 'locked':
      return lockedText(words, denial.until);
    default:
      return refusalText(voiceOf(words), denial);
  }
}

/** Answers every way a press on a board can fail, and leaves success to `done`. */
export function answerOutcome<Extra>(
  words: Words,
  outcome: Outcome<Extra>,
  done: (result: Extra & { board: Board }) => Answer | Promise<Answer>,
): Answer | Promise<Answer> {
  const { refusals } = words;
  switch (outcome.type) {
    case 'done':
      return done(outcome);
    case 'stale':
      return inPlace(boardMessage(words, outcome.board, { notice: words.board.stale }));
    case 'ahead':
      return inPlace(boardMessage(words, outcome.board), ...note(refusals.ahead).replies);
    case 'denied': {
      const { board, denial } = outcome;
      const told = denialText(words, board, denial);
      if (denial.kind === 'off-lesson') return inPlace(boardMessage(words, board, { says: told }));
      const why = note(told);
      // A game can close with no press, and its board should stop offering moves.
      return denial.kind === 'game-over' ? inPlace(boardMessage(words, board), ...why.replies) : why;
    }
    case 'gone':
      return note(
        sentences(refusals.gone, refusals.startAnother({ commands: words.or(gameCommands('daily')) })),
      );
  }
}

/** For a press that changes nothing. */
export async function withBoard(
  { play, words }: Visit,
  shown: Shown,
  then: (board: Board) => Answer | Promise<Answer>,
): Promise<Answer> {
  return answerOutcome(words, await play.referee.check(shown), ({ board }) => then(board));
}
