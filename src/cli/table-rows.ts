import { type Card, foundationTop, type Pile, RULES, type View } from '../engine/index.ts';

export const row = (name: string, text: string): string => `${name.padEnd(13)}${text}`;

/** A row for each place on the table, with the top cards on the right. */
export function tableRows(view: View, cardText: (card: Card) => string): string[] {
  const pileRow = (name: string, pile: Pile): string => row(name, pile.map(cardText).join(' ') || '-');
  const tops = view.foundations.map((foundation) => foundationTop(view, foundation));
  const topsText = tops.map((top) => (top ? cardText(top) : '-')).join(' ');
  return [
    row('Foundations', `${topsText}  (up from ${view.base.replace('T', '10')})`),
    row('Stock', `${view.stockSize}`),
    pileRow('Waste', view.waste),
    ...(RULES[view.kind].reserve.capacity > 0 ? [pileRow('Reserve', view.reserve)] : []),
    ...view.tableau.map((pile, index) => pileRow(`Pile ${index + 1}`, pile)),
  ];
}
