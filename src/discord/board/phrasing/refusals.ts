import { placeKey, type Refusal, suitOf } from '../../../engine/index.ts';
import type { Words } from '../../../words/index.ts';
import { relativeTime } from '../../kit/markup.ts';
import type { Voice } from '../../kit/voice.ts';

/** The rule that a move breaks. */
export function refusalText(
  { words: { refusals, cards }, nameOf, ontoName }: Voice,
  refusal: Refusal,
): string {
  switch (refusal.kind) {
    case 'stock-empty':
      return refusals.stockEmpty;
    case 'no-such-pile':
      return refusals.noSuchPile(refusal);
    case 'no-reserve':
      return refusals.noReserve;
    case 'nothing-there':
      return refusals.nothingThere({ place: placeKey(refusal.source) });
    case 'same-place':
      return refusals.samePlace;
    case 'waste-takes-nothing':
      return refusals.wasteTakesNothing;
    case 'no-take-backs':
      return refusals.noTakeBacks;
    case 'not-on-a-foundation':
      return refusals.notOnAFoundation({ card: nameOf(refusal.card) });
    case 'foundation-not-ready': {
      const { card, base } = refusal;
      return refusals.foundationNotReady({ card: nameOf(card), suit: cards.suits[suitOf(card)], rank: base });
    }
    case 'space-needs-rank':
      return refusals.spaceNeedsRank(refusal);
    case 'nothing-on-ace':
      return refusals.nothingOnAce;
    case 'does-not-build':
      return refusals.doesNotBuild({ card: nameOf(refusal.card), onto: ontoName(refusal.onto) });
    case 'reserve-from-tableau-only':
      return refusals.reserveFromTableauOnly;
    case 'reserve-full':
      return refusals.reserveFull(refusal);
  }
}

export const lockedText = (words: Words, until: number): string =>
  words.refusals.locked({ when: relativeTime(until) });
