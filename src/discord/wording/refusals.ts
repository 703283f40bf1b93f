import { type Refusal, suitOf } from '../../engine/index.ts';
import { aRank, placeName, shortCard, SUIT_NAMES } from './cards.ts';

/** The rule that a move breaks. */
export function refusalText(refusal: Refusal): string {
  switch (refusal.kind) {
    case 'stock-empty':
      return 'The stock is empty, and there is no redeal.';
    case 'no-such-pile':
      return `This game has piles 1 to ${refusal.piles}.`;
    case 'no-reserve':
      return 'This game has no reserve.';
    case 'nothing-there':
      return `There is no card in ${placeName(refusal.source)}.`;
    case 'same-place':
      return 'A card must move to another place.';
    case 'waste-takes-nothing':
      return 'Only the stock puts cards on the waste.';
    case 'no-take-backs':
      return 'In this game a card never comes back from a foundation.';
    case 'not-on-a-foundation':
      return `${shortCard(refusal.card)} is not on top of a foundation.`;
    case 'foundation-not-ready':
      return `${shortCard(refusal.card)} cannot go home yet: ${SUIT_NAMES[suitOf(refusal.card)]} go up in order, starting with ${aRank(refusal.base)}.`;
    case 'space-needs-rank':
      return `Only ${aRank(refusal.rank)} can fill an empty pile.`;
    case 'nothing-on-ace':
      return 'Nothing goes on an Ace in this game’s tableau.';
    case 'does-not-build':
      return `${shortCard(refusal.card)} cannot go on ${shortCard(refusal.onto)}: piles build down by one rank.`;
    case 'reserve-from-tableau-only':
      return 'The reserve takes cards only from the tableau.';
    case 'reserve-full':
      return `The reserve is full: it holds ${refusal.capacity} cards.`;
  }
}
