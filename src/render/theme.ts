import { LRUCache } from 'lru-cache';
import { GAME_KINDS, type GameKind } from '../engine/index.ts';
import { coloursFor, DECK_STYLES, type DeckStyle, type Felt, INK } from './art/inks.ts';
import { LAYOUTS } from './layouts/index.ts';
import type { Layout } from './layouts/layout.ts';
import { mix } from './raster/palette.ts';
import { Printer } from './raster/printer.ts';
import { type Deck, DECKS } from './scene.ts';

/** One game in one deck, with the printer that keeps its art. */
export interface Theme {
  readonly layout: Layout;
  readonly style: DeckStyle;
  readonly felt: Felt;
  readonly printer: Printer;
}

const themes = new LRUCache<string, Theme, { layout: Layout; style: DeckStyle }>({
  max: GAME_KINDS.length * DECKS.length,
  memoMethod(_key, _stale, { context: { layout, style } }) {
    const { dark, light } = layout.felt;
    const felt = style.stark
      ? { dark: mix(dark, INK.black, 0.7), light: mix(light, INK.black, 0.7) }
      : layout.felt;
    return { layout, style, felt, printer: new Printer(coloursFor(felt, style)) };
  },
});

export const themeOf = (kind: GameKind, deck: Deck = 'classic'): Theme =>
  themes.memo(`${kind} ${deck}`, { context: { layout: LAYOUTS[kind], style: DECK_STYLES[deck] } });
