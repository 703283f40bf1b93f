import type { PuzzleRequest, Shown } from '../../play/index.ts';
import { type Answer, inPlace, note } from '../answer.ts';
import { starred } from '../board/marks.ts';
import { boardMessage, postedBoard } from '../board/message.ts';
import { answerOutcome } from '../board/outcomes.ts';
import { onOwnBoard } from '../board/owner.ts';
import { answerInTime } from '../coach/waiting.ts';
import { row } from '../components.ts';
import type { ControlOf } from '../controls.ts';
import type { Handler, Handlers } from '../handler.ts';
import { mention } from '../markup.ts';
import { notOurs } from '../phrasing/denials.ts';
import { moveText } from '../phrasing/moves.ts';
import { openReplay } from '../replay/handlers.ts';
import type { Visibility } from '../visibility.ts';
import type { Visit } from '../visit.ts';
import { puzzleButton } from './buttons.ts';
import type { PUZZLE_CONTROLS } from './controls.ts';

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
async function giveNext(visit: Visit, { player, number }: ControlOf<'next-puzzle'>): Promise<Answer> {
  const { play, words } = visit;
  if (player !== visit.player)
    return note(words.refusals.notYours({ player: mention(player) }), row(puzzleButton(words)));
  const board = await play.puzzles.next(player, number);
  if (!board) return note(words.puzzle.noneReady);
  const posted = await postedBoard(visit, board, 'same');
  return posted.isPrivate === visit.onPrivateMessage ? inPlace(posted) : { replies: [posted] };
}

function showHint(visit: Visit, shown: Shown): Promise<Answer> {
  const { play, words } = visit;
  return answerInTime(visit, shown, {
    work: play.puzzles.hint(shown),
    meanwhile: { says: words.coach.thinking.hint },
    show: (display, hint) =>
      boardMessage(words, display.board, {
        hint,
        says: hint ? starred(display, moveText(display, display.board.view, hint)) : words.puzzle.noHint,
      }),
  });
}

async function showSolution(visit: Visit, shown: Shown): Promise<Answer> {
  return answerOutcome(visit.words, await visit.play.puzzles.reveal(shown), ({ board, game }) => {
    const { player, number } = game.facts;
    return openReplay(visit, { kind: board.view.kind, recording: { of: 'solution', player, number }, at: 1 });
  });
}

const onOwnPuzzle = (handler: Handler<Shown>): Handler<Shown> =>
  onOwnBoard((visit, shown, value) =>
    shown.game.mode === 'puzzle' ? handler(visit, shown, value) : notOurs(visit.words),
  );

export const puzzleHandlers: Handlers<keyof typeof PUZZLE_CONTROLS> = {
  puzzle: (visit) => givePuzzle(visit, {}, 'same'),
  'next-puzzle': giveNext,
  'puzzle-hint': onOwnPuzzle(showHint),
  'show-me': onOwnPuzzle(showSolution),
};
