import { type Move, pileAt, revealsCard, type View } from '../../engine/index.ts';
import type { FairChoice, Hint, TurningPoint } from '../../play/index.ts';
import type { CardWriter } from './cards.ts';
import { moveText } from './moves.ts';

export const NO_WAY_FORWARD = 'I see no way forward.';

const SHORT_WASTE = 'The waste is never dealt again, so keep it short.';
const NEW_CARD = 'The stock refills its pile: a new card, and the waste stays short.';
const EMPTY_PILE = 'That empties a pile.';
const ROOM = 'That makes room in the reserve.';

/** What sending a card home does for the place it leaves. */
function leftBehindText(view: View, move: Move, write: CardWriter): string {
  if (move.type !== 'move' || move.from === 'waste') return SHORT_WASTE;
  if (move.from === 'reserve') return ROOM;
  const under = pileAt(view, move.from).at(-2);
  if (under) return `That uncovers ${write(under)}.`;
  return revealsCard(view, move) ? NEW_CARD : EMPTY_PILE;
}

function reasonText(view: View, { move, reason }: Hint, write: CardWriter): string {
  switch (reason.kind) {
    case 'draw':
      return reason.couldMove ? 'No move on the table helps yet.' : 'Nothing else can move.';
    case 'goes-home':
      return reason.safe ? 'No card will need it on the table.' : leftBehindText(view, move, write);
    case 'turns-new-card':
      return NEW_CARD;
    case 'opens-space':
      return EMPTY_PILE;
    case 'frees-card': {
      const purpose = { home: 'go home', build: 'move on', space: 'fill a space' }[reason.then];
      return `That frees ${write(reason.card)} to ${purpose}.`;
    }
    case 'digs-for-card':
      return `That digs toward ${write(reason.card)}, which can go home.`;
    case 'makes-landing':
      return `Then ${write(reason.card)} can go on ${write(reason.onto)}.`;
    case 'clears-pile':
      return 'That starts to empty its pile.';
    case 'shortens-waste':
      return SHORT_WASTE;
    case 'frees-reserve':
      return ROOM;
    case 'prepares':
      return `That starts the way home for ${write(reason.card)}.`;
    case 'uncovers':
      return `That uncovers ${write(reason.card)}.`;
    case 'offers-landing':
      return 'That gives you a card to build on.';
  }
}

export function hintText(view: View, hint: Hint, write: CardWriter): string {
  return `★ **${moveText(view, hint.move, write)}.** ${reasonText(view, hint, write)}`;
}

const FAIR_CHOICES: Record<FairChoice, string> = {
  'keeps-win': 'It could be seen: without looking at the stock, the hint keeps the win here.',
  'same-move': 'The hint, which can’t see the stock, makes the same move as you did.',
  'also-loses': 'The hint, which can’t see the stock, loses from here too.',
  unknown: 'I can’t tell whether the hint, which doesn’t see the stock, would have kept the win.',
};

export function turningPointText(point: TurningPoint, write: CardWriter): string {
  const { view, at, played, winning, provenLostAfter, fairPlayer } = point;
  const hintFailsToo = provenLostAfter && (fairPlayer === 'same-move' || fairPlayer === 'also-loses');
  // With the stock gone nothing was hidden, so luck had no part in it.
  const verdict = !hintFailsToo ? '' : view.stockSize > 0 ? '**Bad luck.** ' : '**Hard to see.** ';
  return [
    provenLostAfter
      ? `**The game was lost at move ${at + 1}.**`
      : `**Before move ${at + 1} the game could still be won.** After it I found no win, though there may be one.`,
    `✕ You played: ${moveText(view, played, write)}`,
    `★ This wins: ${moveText(view, winning, write)}`,
    verdict + FAIR_CHOICES[fairPlayer],
  ].join('\n');
}
