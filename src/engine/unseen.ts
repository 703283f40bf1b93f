import { type Card, RANKS, rankAfter } from './cards.ts';
import { RULES } from './games.ts';
import type { View } from './position.ts';

/** The cards in the stock, worked out from the table, so in an order that says nothing of the stock's. */
export function unseenCards({ kind, base, foundations, tableau, waste, reserve }: View): Card[] {
  const home = foundations.flatMap(({ suit, size }) =>
    RANKS.slice(0, size).map((_, height): Card => `${rankAfter(base, height)}${suit}`),
  );
  const unseen = [...RULES[kind].cards];
  for (const card of [...home, ...tableau.flat(), ...waste, ...reserve]) {
    if (unseen.includes(card)) unseen.splice(unseen.indexOf(card), 1);
  }
  return unseen;
}
