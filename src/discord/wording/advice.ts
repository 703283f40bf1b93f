import type { Table } from '../../engine/index.ts';
import type { FairChoice, Hint, Reason, TurningPoint } from '../../play/index.ts';
import type { CardWriter } from './cards.ts';
import { moveText } from './moves.ts';

export const NO_WAY_FORWARD = 'I see no way forward.';

function reasonText(reason: Reason, write: CardWriter): string {
  switch (reason.kind) {
    case 'draw':
      return reason.couldMove ? 'No move on the table helps yet.' : 'Nothing else can move.';
    case 'goes-home':
      return reason.safe ? 'No card will need it on the table.' : 'It does more good there than here.';
    case 'turns-new-card':
      return 'The stock refills its pile: a new card, with no waste buried.';
    case 'opens-space':
      return 'That empties a pile.';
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
      return 'The waste is never dealt again, so keep it short.';
    case 'frees-reserve':
      return 'That makes room in the reserve.';
    case 'prepares':
      return `That starts the way home for ${write(reason.card)}.`;
    case 'uncovers':
      return `That uncovers ${write(reason.card)}.`;
    case 'offers-landing':
      return 'That gives you a card to build on.';
  }
}

export function hintText(table: Table, { move, reason }: Hint, write: CardWriter): string {
  return `★ **${moveText(table, move, write)}.** ${reasonText(reason, write)}`;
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
