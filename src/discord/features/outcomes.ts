import type { Advised, Board, Outcome } from '../../play/index.ts';
import { type Answer, inPlace, note } from '../answer.ts';
import { boardMessage } from '../board/message.ts';
import { denialText, GONE, troubleText } from '../wording/denials.ts';

/** Answers every way a press on a board can fail, and leaves success to `done`. */
export function answerOutcome<Extra>(
  outcome: Outcome<Extra> | Advised<Extra>,
  done: (result: Extra & { board: Board }) => Answer | Promise<Answer>,
): Answer | Promise<Answer> {
  switch (outcome.type) {
    case 'done':
      return done(outcome);
    case 'stale':
      return inPlace(boardMessage(outcome.board, { footnote: 'That press was out of date.' }));
    case 'ahead':
      return inPlace(
        boardMessage(outcome.board),
        ...note(
          'That control doesn’t match your saved game, so nothing has changed. The board shows what is saved.',
        ).replies,
      );
    case 'denied': {
      const why = note(denialText(outcome.denial));
      // A game can close with no press, and its board should stop offering moves.
      return outcome.denial.kind === 'game-over' ? inPlace(boardMessage(outcome.board), ...why.replies) : why;
    }
    case 'trouble':
      return note(troubleText(outcome.why));
    case 'gone':
      return note(`${GONE} \`/czarina\`, \`/zerline\` or \`/daily\` starts another.`);
  }
}
