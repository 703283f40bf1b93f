import {
  cardsHome,
  type Pile,
  pileAt,
  placeKey,
  rankAfter,
  rankOf,
  RANKS,
  RULES,
  suitOf,
  SUITS,
  unseenCards,
  type View,
} from '../../../engine/index.ts';
import type { Scene } from '../../../render/index.ts';
import type { Words } from '../../../words/index.ts';
import { dotted, sentences } from '../../kit/markup.ts';
import { shortCard, spokenCard } from '../../kit/voice.ts';

/** Discord's limit for a picture's description. */
const ALT_TEXT_LIMIT = 1024;

function pileText(words: Words, name: string, pile: Pile, most: number): string {
  const { table } = words;
  const [top, ...under] = pile
    .slice(-most)
    .reverse()
    .map((card) => spokenCard(words, card));
  if (top === undefined) return table.empty({ name });
  const count = pile.length - 1 - under.length;
  const rest = count > 0 ? [...under, table.more({ count })] : under;
  return rest.length > 0
    ? table.manyCards({ name, top, under: words.and(rest) })
    : table.oneCard({ name, top });
}

function foundationsText({ table, cards }: Words, { base, foundations }: View): string {
  const bySuit = SUITS.map((each) => {
    const suit = cards.suits[each];
    const open = foundations.filter(
      (foundation) => foundation.suit === each && foundation.size < RANKS.length,
    );
    const [first, second] = open.map(({ size }) => cards.rank({ rank: rankAfter(base, size) }));
    if (!first) return table.suitComplete({ suit });
    if (!second) return table.suitNeeds({ suit, rank: first });
    return first === second
      ? table.suitNeedsTwice({ suit, rank: first })
      : table.suitNeedsBoth({ suit, first, second });
  });
  return table.foundations({ base: cards.rank({ rank: base }), suits: bySuit.join('; ') });
}

function describe(words: Words, view: View, depth: number): string[] {
  const { table } = words;
  const { capacity } = RULES[view.kind].reserve;
  const { reserve } = view;
  return [
    foundationsText(words, view),
    table.stock({ count: view.stockSize }),
    pileText(words, table.waste, view.waste, depth),
    ...(capacity > 0
      ? [pileText(words, table.reserve({ count: reserve.length, capacity }), reserve, depth)]
      : []),
    ...view.tableau.map((pile, index) => pileText(words, table.pile({ pile: index + 1 }), pile, depth)),
  ];
}

/** The whole table in sentences, top cards first, with no columns or symbols to trip a screen reader. */
export const textTable = (words: Words, view: View): string => describe(words, view, Infinity).join('\n');

/** The whole table in one paragraph, with signs for suits, for a channel that takes no pictures. */
export function shortTable(words: Words, view: View): string {
  const { table } = words;
  const { capacity } = RULES[view.kind].reserve;
  const piles: [string, Pile][] = [
    ...view.tableau.map((pile, index): [string, Pile] => [table.pile({ pile: index + 1 }), pile]),
    [table.waste, view.waste],
    ...(capacity > 0
      ? [[table.reserve({ count: view.reserve.length, capacity }), view.reserve] satisfies [string, Pile]]
      : []),
  ];
  const listed = piles.map(([name, pile]) => `**${name}** ${pile.map(shortCard).reverse().join(' ') || '–'}`);
  return sentences(foundationsText(words, view), words.daily.post.topFirst, dotted(...listed));
}

/** The cards in the stock, suit by suit. Their order there plays no part. */
export function cardsToCome(words: Words, view: View): string {
  const { table, cards } = words;
  const unseen = unseenCards(view);
  if (unseen.length === 0) return table.noneToCome;
  const bySuit = SUITS.flatMap((suit) => {
    const ofSuit = unseen.filter((card) => suitOf(card) === suit).map(rankOf);
    const ranks = RANKS.flatMap((rank) => {
      const count = ofSuit.filter((each) => each === rank).length;
      return count > 0 ? table.copies({ rank: cards.rank({ rank }), count }) : [];
    });
    return ranks.length > 0 ? table.toCome({ suit: cards.suits[suit], ranks: words.and(ranks) }) : [];
  });
  return bySuit.join('\n');
}

/** A puzzle's marked card may lie deeper than the rest of a description goes. */
function markText(words: Words, view: View, { pile, depth }: NonNullable<Scene['goal']>): string[] {
  const cards = pileAt(view, pile);
  const [place, card] = [placeKey(pile), cards[depth ?? -1]];
  if (!card || depth === undefined) return [];
  return [words.aims.marked({ card: spokenCard(words, card), place, over: cards.length - 1 - depth })];
}

/** The table to as great a depth as fits. */
export function altText(words: Words, view: View, goal?: Scene['goal']): string {
  const { name, cards } = RULES[view.kind];
  const title = words.table.title({ game: name, home: cardsHome(view), cards: cards.length });
  const mark = goal ? markText(words, view, goal) : [];
  const atDepth = (depth: number): string => [title, ...mark, ...describe(words, view, depth)].join(' ');
  return [3, 2].map(atDepth).find(({ length }) => length <= ALT_TEXT_LIMIT) ?? atDepth(1);
}
