import { type Move, pileAt, revealsCard, type View } from '../../../engine/index.ts';
import type { Hint } from '../../../play/index.ts';
import { starred } from '../../board/display.ts';
import { moveText } from '../../board/phrasing/moves.ts';
import type { Voice } from '../../kit/voice.ts';

/** What sending a card home does for the place it leaves. */
function leftBehindText({ words, nameOf }: Voice, view: View, move: Move): string {
  const { reasons } = words.coach;
  if (move.type !== 'move' || move.from === 'waste') return reasons.shortWaste;
  if (move.from === 'reserve') return reasons.makesRoom;
  const under = pileAt(view, move.from).at(-2);
  if (under) return reasons.uncovers({ card: nameOf(under) });
  return revealsCard(view, move) ? reasons.newCard : reasons.emptiesPile;
}

export function reasonText(voice: Voice, view: View, { move, reason }: Hint): string {
  const { words, nameOf } = voice;
  const { reasons } = words.coach;
  switch (reason.kind) {
    case 'draw':
      return reason.couldMove ? reasons.nothingHelps : reasons.nothingMoves;
    case 'goes-home':
      return reason.safe ? reasons.safe : leftBehindText(voice, view, move);
    case 'turns-new-card':
      return reasons.newCard;
    case 'opens-space':
      return reasons.emptiesPile;
    case 'frees-card':
      return reasons.frees[reason.then]({ card: nameOf(reason.card) });
    case 'digs-for-card':
      return reasons.digs({ card: nameOf(reason.card) });
    case 'makes-landing':
      return reasons.makesLanding({ card: nameOf(reason.card), onto: voice.ontoName(reason.onto) });
    case 'clears-pile':
      return reasons.clearsPile;
    case 'shortens-waste':
      return reasons.shortWaste;
    case 'frees-reserve':
      return reasons.makesRoom;
    case 'prepares':
      return reasons.prepares({ card: nameOf(reason.card) });
    case 'uncovers':
      return reasons.uncovers({ card: nameOf(reason.card) });
    case 'offers-landing':
      return reasons.offersLanding;
  }
}

export function hintText(voice: Voice, view: View, hint: Hint): string {
  const move = moveText(voice, view, hint.move);
  return starred(voice, voice.words.coach.hint({ move, reason: reasonText(voice, view, hint) }));
}
