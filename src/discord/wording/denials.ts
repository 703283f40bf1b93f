import { type Denial, MOST_PRESSES, type SolverTrouble } from '../../play/index.ts';
import { relativeTime } from './phrases.ts';
import { refusalText } from './refusals.ts';

export const NOT_OURS =
  'I don’t recognise that control, so nothing has changed. `/czarina`, `/zerline` or `/daily` brings your game back.';

export const GONE = 'That game is no longer stored: it has expired or been deleted.';

export const lockedText = (until: number): string =>
  `Review, the winning line and practice open ${relativeTime(until)}, when nobody can still be playing this deal.`;

export function denialText(denial: Denial): string {
  switch (denial.kind) {
    case 'too-many-presses':
      return `A game can be ${MOST_PRESSES.toLocaleString('en')} presses long, and this one is. Undo, or open More to end it.`;
    case 'game-over':
      return 'This game is over, so it takes no more moves.';
    case 'not-now':
      return 'That can’t be done in this position.';
    case 'not-in-a-daily':
      return 'A daily is one attempt, with no hints, solver or restart.';
    case 'card-revealed':
      return 'In a daily, a press that revealed a card can’t be undone.';
    case 'locked':
      return lockedText(denial.until);
    default:
      return refusalText(denial);
  }
}

export function troubleText(why: SolverTrouble): string {
  switch (why) {
    case 'player-busy':
      return 'I’m still working on your last question. You can keep playing meanwhile.';
    case 'queue-full':
      return 'I have too many questions to think about just now. Your game is unchanged; ask again in a moment.';
    case 'timed-out':
    case 'crashed':
      return 'I couldn’t finish working that out. Your game is unchanged; you can ask again.';
  }
}
