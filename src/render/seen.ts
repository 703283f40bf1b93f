import {
  type Card,
  heightOf,
  pileAt,
  rankAfter,
  rankOf,
  RANKS,
  RULES,
  sourcesOf,
  suitOf,
  SUITS,
  type View,
} from '../engine/index.ts';
import { CORNER, paintBlank, RANK_HEIGHT } from './art/cards.ts';
import { INK, shade } from './art/inks.ts';
import { caption, type Lettering, rankName, write } from './art/lettering.ts';
import { coin } from './art/places.ts';
import { fill, rounded, sign } from './art/shapes.ts';
import type { Labels } from './labels.ts';
import { drawPage, type Meaning } from './page.ts';
import { type Art, at, centred, type Drawing, moved, type Stamp } from './raster/drawing.ts';
import { edges } from './raster/palette.ts';
import type { Scene } from './scene.ts';
import { type Theme, themeOf } from './theme.ts';

/** Where a card that has been seen lies. Places in the waste count from 1, at its top. */
export type Whereabouts = 'home' | 'reserve' | { readonly pile: number } | { readonly waste: number };

/** Where each seen copy of a card lies. The other copies are still to come. */
export function whereaboutsOf(view: View, card: Card): Whereabouts[] {
  const inPlay = sourcesOf(view).flatMap((source) =>
    pileAt(view, source)
      .toReversed()
      .flatMap((each, above): Whereabouts[] => {
        if (each !== card) return [];
        if (typeof source === 'number') return [{ pile: source }];
        return [source === 'waste' ? { waste: above + 1 } : source];
      }),
  );
  const homes = view.foundations.filter(
    ({ suit, size }) => suit === suitOf(card) && size > heightOf(view, card),
  );
  return [...inPlay, ...homes.map(() => 'home' as const)];
}

type Words = Labels['picture']['seen'];

const CELL = { width: 71, height: 122 };
const GRID = { x: 10, y: 156, across: 75, down: 129 };
/** The room for a note on a cell. */
const NOTE = 63;
/** The middles of a cell's two rows under its index, or of its only one. */
const ROWS = [[80], [60, 99]];
const TEXT: Lettering = { font: 'label', cap: 24, ink: INK.cream, align: 'left' };

/** A card that is still to come is bright, and one that is not has left only its place. */
function cell(card: Card, isToCome: boolean, { style, felt }: Theme, isAlone: boolean): Art {
  const suit = suitOf(card);
  const ink = isToCome ? style.suits[suit] : INK.silver;
  return {
    key: `cell ${card} ${isToCome}`,
    ...CELL,
    colours: () => (isToCome ? edges(style.paper, INK.line, ink) : edges(felt.dark, ink)),
    paint(pen) {
      if (isToCome) paintBlank(pen, CELL, style);
      else fill(pen, rounded(CELL, CORNER), felt.dark);
      write(pen, rankName(rankOf(card)), 22, 21, {
        font: 'index',
        cap: RANK_HEIGHT,
        ink,
        within: 35,
        spacing: -2,
      });
      sign(pen, suit, 54, 21, 25, ink);
      if (isToCome && isAlone) sign(pen, suit, CELL.width / 2, 78, 50, ink);
    },
  };
}

const CROWN: Art = {
  key: 'crown',
  width: 34,
  height: 34,
  colours: () => [INK.bronze],
  paint: (pen) => sign(pen, 'crown', 17, 17, 32, INK.bronze),
};

/** Quiet, so that the cards still to come stand out. */
function token(where: Whereabouts, words: Words, isOnPaper = false): Art {
  const note = (text: string): Art =>
    caption(text, NOTE, { font: 'label', cap: 23, ink: isOnPaper ? INK.sapphire : INK.sky });
  if (where === 'home') return CROWN;
  if (where === 'reserve') return note(words.inReserve);
  return 'pile' in where ? coin(`${where.pile + 1}`) : note(words.inWaste({ place: where.waste }));
}

function legendOf({ kind }: View, words: Words, { style }: Theme): Meaning[] {
  const { legend } = words;
  const size = { width: 28, height: 40 };
  const entries: [Omit<Art, 'key'>, string][] = [
    [{ ...size, paint: (pen) => paintBlank(pen, size, style) }, legend.toCome],
    [token('home', words), legend.home],
    [token({ pile: 1 }, words), legend.pile],
    [token({ waste: 3 }, words), legend.waste],
  ];
  if (RULES[kind].reserve.capacity > 0) entries.push([token('reserve', words), legend.reserve]);
  return entries.map(([art, text]) => ({
    width: art.width + 8,
    paint: (pen) => moved(pen, 0, -art.height / 2, () => art.paint(pen)),
    text,
  }));
}

/** One rank: how many are to come, over its four suits. */
function columnStamps(view: View, column: number, words: Words, theme: Theme): Stamp[] {
  const copies = RULES[view.kind].foundations.perSuit;
  const x = GRID.x + column * GRID.across;
  const middle = x + CELL.width / 2;
  let total = 0;
  const cells = SUITS.flatMap((suit, row) => {
    const card: Card = `${rankAfter(view.base, column)}${suit}`;
    const y = GRID.y + row * GRID.down;
    const seen = whereaboutsOf(view, card);
    const count = copies - seen.length;
    const tokens = seen.map((where) => token(where, words, count > 0));
    total += Math.max(0, count);
    if (count > 0 && copies > 1)
      tokens.unshift(caption(words.copies({ count }), NOTE, { font: 'index', cap: 24, ink: INK.line }));
    const rows = ROWS[tokens.length - 1] ?? [];
    return [
      at(cell(card, count > 0, theme, copies === 1), { x, y }),
      ...rows.map((down, index) => centred(tokens[index] as Art, middle, y + down)),
    ];
  });
  const ink = total > 0 ? INK.cream : shade(theme.felt, 1);
  return [
    centred(caption(`${total}`, NOTE, { font: 'index', cap: RANK_HEIGHT, ink }), middle, GRID.y - 26),
    ...cells,
  ];
}

export function drawCardsSeen({ view, deck }: Pick<Scene, 'view' | 'deck'>, labels: Labels): Drawing {
  const theme = themeOf(view.kind, deck);
  const words = labels.picture.seen;
  const { width } = theme.layout;
  const heading = caption(words.toCome({ count: view.stockSize }), width - 40, {
    ...TEXT,
    align: 'center',
    ink: INK.paleGold,
  });
  const stamps = [
    centred(heading, width / 2, 80),
    ...RANKS.flatMap((_, column) => columnStamps(view, column, words, theme)),
  ];
  return drawPage(
    { title: words.title, legend: legendOf(view, words, theme), lettering: TEXT, stamps },
    theme,
    labels,
  );
}

/** Every card by rank and suit, from the base up: which are still to come, and where the others lie. */
export function renderCardsSeen(scene: Pick<Scene, 'view' | 'deck'>, labels: Labels): Buffer {
  return themeOf(scene.view.kind, scene.deck).printer.print(drawCardsSeen(scene, labels));
}
