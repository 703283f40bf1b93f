import { cardsHome, type Pile, rankAfter, RANKS, RULES, SUITS, type View } from '../../engine/index.ts';
import { rankName, SUIT_NAMES, spokenCard } from './cards.ts';
import { counted, listed } from './phrases.ts';

const WASTE_SHOWN = 4;
/** Discord's limit for a picture's description. */
const ALT_TEXT_LIMIT = 1024;

function pileText(name: string, pile: Pile, most: number): string {
  if (pile.length === 0) return `${name}: empty.`;
  const [top, ...under] = pile.slice(-most).reverse().map(spokenCard);
  const hidden = pile.length - 1 - under.length;
  const rest = hidden > 0 ? [...under, `${hidden} more`] : under;
  return `${name}: ${top ?? ''}${rest.length > 0 ? `, on ${listed(rest)}` : ''}.`;
}

function foundationsText({ base, foundations }: View): string {
  const bySuit = SUITS.map((suit) => {
    const open = foundations.filter((each) => each.suit === suit && each.size < RANKS.length);
    const [first, second] = open.map(({ size }) => rankName(rankAfter(base, size)));
    if (!first) return `${SUIT_NAMES[suit]} are complete`;
    const both = second === first ? `${first} twice` : `${first} and ${second ?? ''}`;
    return `${SUIT_NAMES[suit]} need ${second ? both : first}`;
  });
  return `Foundations, up from ${rankName(base)}: ${bySuit.join('; ')}.`;
}

function describe(view: View, depth: number, wasteDepth: number): string[] {
  const { capacity } = RULES[view.kind].reserve;
  return [
    foundationsText(view),
    `Stock: ${counted(view.stockSize, 'card')}.`,
    pileText('Waste', view.waste, wasteDepth),
    ...(capacity > 0
      ? [pileText(`Reserve, ${view.reserve.length} of ${capacity}`, view.reserve, depth)]
      : []),
    ...view.tableau.map((pile, index) => pileText(`Pile ${index + 1}`, pile, depth)),
  ];
}

/** The whole table in sentences, top cards first, with no columns or symbols to trip a screen reader. */
export const textTable = (view: View): string => describe(view, Infinity, WASTE_SHOWN).join('\n');

/** As the text table, with the whole waste. */
export const allCardsSeen = (view: View): string => describe(view, Infinity, Infinity).join('\n');

/** The table to as great a depth as fits. */
export function altText(view: View): string {
  const { name, cards } = RULES[view.kind];
  const title = `${name}, ${cardsHome(view)} of ${cards.length} home.`;
  const atDepth = (depth: number): string => [title, ...describe(view, depth, depth)].join(' ');
  const deeper = atDepth(3);
  return deeper.length <= ALT_TEXT_LIMIT ? deeper : atDepth(2);
}
