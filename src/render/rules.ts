import {
  type Card,
  type GameKind,
  numberedDeal,
  type Rank,
  rankAfter,
  readMoves,
  replay,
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
import { type Look, lookOf } from './look.ts';
import type { Spot } from './marks.ts';
import { type Art, centred, moved, type Pen, type Stamp } from './raster/drawing.ts';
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
const TEXT_LEFT = 142;
const EXAMPLE_LEFT = 722;

const run = (from: Rank, step: number, suits: readonly Suit[]): Card[] =>
  suits.map((suit, at): Card => `${rankAfter(from, at * step)}${suit}`);

function notesOn({ kind, base, foundations: [first] }: View): Note[] {
  const { foundations, tableau, reserve } = RULES[kind];
  const start = foundations.base === 'first-card' ? 'the base' : rankName(base);
  const suit = first?.suit ?? 'S';
  const space =
    tableau.spaceTakes === 'any' ? 'takes any card' : `takes only a ${rankName(tableau.spaceTakes)}`;
  const ace = tableau.kingOnAce ? 'K goes on A.' : 'Nothing goes on A.';
  const parking: Note = {
    about: { name: 'reserve', spot: 'reserve' },
    text: `Parks up to ${reserve.capacity} cards from the piles: last in, first out.`,
  };
  return [
    {
      about: { name: 'foundation', spot: 'foundation 0' },
      text: `Up in suit from ${start}. Fill all to win.`,
      example: run(base, 1, [suit, suit, suit]),
    },
    {
      about: { name: 'pile', spot: 0 },
      text: 'Down in any suit, one card at a time.',
      example: run(tableau.kingOnAce ? '2' : '9', -1, ['H', 'S', 'D']),
    },
    { text: `${ace} An empty pile ${tableau.refill ? 'refills from the stock' : space}.` },
    {
      about: { name: 'stock', spot: 'stock' },
      text: 'Draw to the waste, once through. Its top card can play.',
    },
    ...(reserve.capacity > 0 ? [parking] : []),
  ];
}

function paintExample(pen: Pen, example: readonly Card[], { style }: Look): void {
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

function withLegend(table: Art, notes: readonly Note[], look: Look): Art {
  const { width } = table;
  const height = notes.length * LINE + 2 * MARGIN;
  return {
    key: 'rules',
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
        moved(pen, EXAMPLE_LEFT, y, () => paintExample(pen, example, look));
      });
    },
  };
}

function drawRules(kind: GameKind, deck: Deck): Buffer {
  const look = lookOf(kind, deck);
  const { layout } = look;
  const view = viewOf(replay(numberedDeal(kind, layout.lesson.deal), readMoves(layout.lesson.moves)));
  const table = drawTable({ view, deck, steps: [] });
  const notes = notesOn(view);
  const heaps = heapsOf(view, look);
  const names = notes.flatMap(({ about }, line): Stamp[] => {
    if (!about) return [];
    const { width, height } = layout.pack;
    const name = tag('moved', about.name, width);
    const { x, y } = heaps.find(({ spot }) => spot === about.spot)?.slots.at(-1) ?? layout.stock;
    return [
      centred(name, x + width / 2, y + height - 8),
      centred(name, TEXT_LEFT / 2, layout.height + MARGIN + (line + 0.5) * LINE),
    ];
  });
  return look.printer.print({
    backdrop: withLegend(table.backdrop, notes, look),
    stamps: [...table.stamps, ...names],
  });
}

const pictures = new Map<string, Buffer>();

/** A table with its parts named, over notes that teach the game. */
export function renderRules(kind: GameKind, deck: Deck = 'classic'): Buffer {
  const key = `${kind} ${deck}`;
  const picture = pictures.get(key) ?? drawRules(kind, deck);
  pictures.set(key, picture);
  return picture;
}
