import type { GameKind } from '../engine/index.ts';
import { coloursFor, DECK_STYLES, type DeckStyle, type Felt, INK } from './art/inks.ts';
import { LAYOUTS } from './layouts/index.ts';
import type { Layout } from './layouts/layout.ts';
import { mix } from './raster/palette.ts';
import { Printer } from './raster/printer.ts';
import type { Deck } from './scene.ts';

/** One game in one deck, with the printer that keeps its art. */
export interface Look {
  readonly layout: Layout;
  readonly style: DeckStyle;
  readonly felt: Felt;
  readonly printer: Printer;
}

const looks = new Map<string, Look>();

export function lookOf(kind: GameKind, deck: Deck = 'classic'): Look {
  const key = `${kind} ${deck}`;
  let look = looks.get(key);
  if (!look) {
    const layout = LAYOUTS[kind];
    const style = DECK_STYLES[deck];
    const { dark, light } = layout.felt;
    const felt = style.stark
      ? { dark: mix(dark, INK.black, 0.7), light: mix(light, INK.black, 0.7) }
      : layout.felt;
    looks.set(key, (look = { layout, style, felt, printer: new Printer(coloursFor(felt, style)) }));
  }
  return look;
}
