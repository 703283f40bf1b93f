import { LRUCache } from 'lru-cache';
import {
  type Card,
  type GameKind,
  numberedDeal,
  play,
  type Rank,
  rankAfter,
  readMoves,
  RULES,
  type Suit,
  suitOf,
  rankOf,
  type View,
  viewOf,
} from '../engine/index.ts';
import { paintBlank } from './art/cards.ts';
import { INK } from './art/inks.ts';
import { rankName, write } from './art/lettering.ts';
import { tag } from './art/marks.ts';
import { fill, rounded, sign, stroke } from './art/shapes.ts';
import { type Theme, themeOf } from './theme.ts';
import type { Labels } from './labels.ts';
import type { Spot } from './marks.ts';
import { type Art, centred, type Drawing, moved, type Pen, type Stamp } from './raster/drawing.ts';
import type { Deck } from './scene.ts';
import { drawTable, heapsOf } from './table.ts';

/** One line of the legend, perhaps under a name that is also pinned to the table. */
interface Note {
  readonly about?: { readonly name: string; readonly spot: Spot };
  readonly text: string;
  readonly example?: readonly Card[];
}

const LINE = 52;
const MARGIN = 10;
const TEXT_LEFT = 164;
const EXAMPLE_LEFT = 722;

const run = (from: Rank, step: number, suits: readonly Suit[]): Card[] =>
  suits.map((suit, at): Card => `${rankAfter(from, at * step)}${suit}`);

function notesOn({ kind, base, foundations: [first] }: View, { picture: { rules } }: Labels): Note[] {
  const { foundations, tableau, reserve } = RULES[kind];
  const suit = first?.suit ?? 'S';
  const { spaceTakes } = tableau;
  const space =
    spaceTakes === 'any' ? rules.spaceTakesAny : rules.spaceTakesRank({ rank: rankName(spaceTakes) });
  const ace = tableau.kingOnAce ? rules.kingOnAce : rules.nothingOnAce;
  const parking: Note = { about: { name: rules.reserve, spot: 'reserve' }, text: rules.parks(reserve) };
  return [
    {
      about: { name: rules.foundation, spot: 'foundation 0' },
      text: foundations.base === 'first-card' ? rules.upFromBase : rules.upFromRank({ rank: rankName(base) }),
      example: run(base, 1, [suit, suit, suit]),
    },
    {
      about: { name: rules.pile, spot: 0 },
      text: rules.down,
      example: run(tableau.kingOnAce ? '2' : '9', -1, ['H', 'S', 'D']),
    },
    { text: `${ace} ${tableau.refill ? rules.spaceRefills : space}` },
    { about: { name: rules.stock, spot: 'stock' }, text: rules.draw },
    { about: { name: rules.waste, spot: 'waste' }, text: rules.wastePlays },
    ...(reserve.capacity > 0 ? [parking] : []),
  ];
}

function paintExample(pen: Pen, example: readonly Card[], { style }: Theme): void {
  example.forEach((card, at) => {
    const suit = suitOf(card);
    const ink = style.suits[suit];
    moved(pen, at * 92, -21, () => {
      if (at > 0) sign(pen, 'arrow', -11, 21, 15, INK.gold);
      paintBlank(pen, { width: 70, height: 42 }, style);
      write(pen, rankName(rankOf(card)), 21, 21, { font: 'index', cap: 25, ink, within: 32 });
      sign(pen, suit, 52, 21, 25, ink);
    });
  });
}

function withLegend(table: Art, notes: readonly Note[], theme: Theme): Art {
  const { width } = table;
  const height = notes.length * LINE + 2 * MARGIN;
  return {
    key: 'rules',
    isFleeting: true,
    width,
    height: table.height + height,
    paint(pen) {
      table.paint(pen);
      pen.translate(0, table.height);
      fill(pen, rounded({ width, height }, 0), INK.line);
      stroke(pen, `M0 1H${width}`, INK.gold, 2);
      notes.forEach(({ text, example = [] }, line) => {
        const y = MARGIN + (line + 0.5) * LINE;
        const within = (example.length > 0 ? EXAMPLE_LEFT : width) - TEXT_LEFT - 16;
        write(pen, text, TEXT_LEFT, y, { font: 'label', cap: 25, ink: INK.cream, align: 'left', within });
        moved(pen, EXAMPLE_LEFT, y, () => paintExample(pen, example, theme));
      });
    },
  };
}

/** Only the legal moves of the layout's opening, which may have been copied from a game with other rules. */
function openingOf(kind: GameKind, { layout: { opening } }: Theme): View {
  const end = readMoves(opening.moves).reduce(
    (position, move) => {
      const played = play(position, move);
      return played.ok ? played.position : position;
    },
    numberedDeal(kind, opening.deal),
  );
  return viewOf(end);
}

export function drawRules(kind: GameKind, deck: Deck, labels: Labels): Drawing {
  const theme = themeOf(kind, deck);
  const { layout } = theme;
  const view = openingOf(kind, theme);
  const table = drawTable({ view, deck, steps: [] }, labels);
  const notes = notesOn(view, labels);
  const heaps = heapsOf(view, theme, labels);
  const names = notes.flatMap(({ about }, line): Stamp[] => {
    if (!about) return [];
    const { width, height } = layout.pack;
    const { x, y } = heaps.find(({ spot }) => spot === about.spot)?.slots.at(-1) ?? layout.stock;
    return [
      centred(tag('moved', about.name, layout.pack), x + width / 2, y + height - 8),
      centred(
        tag('moved', about.name, layout.pack),
        TEXT_LEFT / 2,
        layout.height + MARGIN + (line + 0.5) * LINE,
      ),
    ];
  });
  return {
    backdrop: withLegend(table.backdrop, notes, theme),
    stamps: [...table.stamps, ...names],
  };
}

const pictures = new LRUCache<string, Buffer, () => Buffer>({
  max: 48,
  memoMethod: (_key, _stale, { context: draw }) => draw(),
});

/** A table with its parts named, over notes that teach the game. */
export function renderRules(kind: GameKind, labels: Labels, deck: Deck = 'classic'): Buffer {
  return pictures.memo(`${kind} ${deck} ${labels.language}`, {
    context: () => themeOf(kind, deck).printer.print(drawRules(kind, deck, labels)),
  });
}
