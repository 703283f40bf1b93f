import { DECK, GAME_KINDS, numberedDeal, viewOf } from '../engine/index.ts';
import { face } from './art/cards.ts';
import type { Labels } from './labels.ts';
import { themeOf } from './theme.ts';
import { renderTable } from './table.ts';

/** Paints the classic deck and the tables ahead of the first press. Other art is painted when first shown. */
export function warmUp(labels: Labels): void {
  for (const kind of GAME_KINDS) {
    const { layout, style, printer } = themeOf(kind);
    for (const card of DECK) printer.prepare(face(card, layout.pack, style));
    const view = viewOf(numberedDeal(kind, 1));
    for (const ending of [undefined, 'won', 'lost'] as const)
      renderTable({ view, steps: [], ending }, labels);
  }
}
