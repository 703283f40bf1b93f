import type { Answer } from '../answer.ts';
import { act } from '../board/handlers.ts';
import { withBoard } from '../board/outcomes.ts';
import { presentationOf } from '../board/presentations.ts';
import { startGame } from '../casual/starting.ts';
import type { ControlOf } from '../controls.ts';
import { notOurs } from '../phrasing/denials.ts';
import { playingOn } from '../replay/playing-on.ts';
import type { Visit } from '../visit.ts';

/** The game itself, if it can still be gone back in; otherwise a new game from the same point. */
export function tryAgain(visit: Visit, control: ControlOf<'again'>): Promise<Answer> {
  const { moves, better } = control;
  return withBoard(visit, control, (board) => {
    const recording = presentationOf(board.facts).recording?.(board);
    if (!recording) return notOurs(visit.words);
    const request = { type: 'from', recording, moves, better } as const;
    const canRewind = board.terms.allows.restart && board.closed !== 'replaced' && board.ending !== 'won';
    return canRewind
      ? act(visit, control, { type: 'rewind', moves }, playingOn(visit.words, request))
      : startGame(visit, { kind: board.view.kind, request }, 'same');
  });
}
