import type { Move } from '../../engine/index.ts';
import { type Board, type Facts, type GameRef, offerOf, type Person, type Shown } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import type { Display, Overlay, Presentation } from '../kit/presentation.ts';
import type { Visit } from '../kit/visit.ts';
import { type Voice, voiceOf } from '../kit/voice.ts';

/** A lesson's move is marked as a hint is, unless the choice of pile is the thing to learn. */
function guideOn({ view, expected = [] }: Board): Move | undefined {
  const [move, ...more] = expected;
  const isChoice = move?.type === 'move' && offerOf(view, move.from).length > 1;
  return isChoice || more.length > 0 ? undefined : move;
}

/** To be given only the game that it was picked for. */
export const presentationOf = (
  { presentations }: Pick<Visit, 'presentations'>,
  { mode }: Pick<GameRef, 'mode'>,
): Presentation<Facts> => presentations[mode] as Presentation<Facts>;

/** As much of a visit as it takes to draw a board. */
export type Viewer = Pick<Visit, 'words' | 'presentations'> & Partial<Pick<Visit, 'serverLocale'>> & Person;

/** A board's language is its viewer's, unless a whole channel plays on it. */
export const wordsOn = (viewer: Viewer, board: Board): Words =>
  presentationOf(viewer, board.facts).crowd?.words(board, viewer.serverLocale) ?? viewer.words;

export const displayOf = (viewer: Viewer, board: Board, overlay: Overlay = {}): Display => ({
  ...voiceOf(wordsOn(viewer, board), board.settings.board),
  hint: guideOn(board),
  ...overlay,
  board,
  viewer,
  presentation: presentationOf(viewer, board.facts),
});

export const shownOf = ({ facts, revision }: Board): Shown => ({ game: facts, revision });

export const HINT_MARK = '★';

/** A label, marked if its press turns a card that Undo could not turn back. */
export const marked = ({ words, isSpoken }: Voice, label: string, isFinal: boolean): string =>
  !isFinal ? label : isSpoken ? words.board.spoken.final({ label }) : `${label}*`;

/** Marks a label or a sentence as the hint. */
export const starred = ({ words, isSpoken }: Voice, label: string): string =>
  isSpoken ? words.board.spoken.hinted({ label }) : `${HINT_MARK} ${label}`;
