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
  type View,
  viewOf,
} from '../engine/index.ts';
import { paintBlank } from './art/cards.ts';
import { INK } from './art/inks.ts';
import { rankName, write } from './art/lettering.ts';
import { coin } from './art/places.ts';
import { fill, rounded, sign, stroke } from './art/shapes.ts';
import { type Look, lookOf } from './look.ts';
import type { Spot } from './marks.ts';
import { type Art, centred, moved, type Pen, type Stamp } from './raster/drawing.ts';
import type { Deck } from './scene.ts';
import { drawTable, heapsOf } from './table.ts';

/** One line of the legend, lettered on the piles it is about. */
interface Note {
  readonly spots: readonly Spot[];
  readonly text: string;
  readonly example: readonly Card[];
}

const LINE = 54;
const MARGIN = 10;

const run = (from: Rank, step: number, suits: readonly Suit[]): Card[] =>
  suits.map((suit, at): Card => `${rankAfter(from, at * step)}${suit}`);

function notesOn({ kind, base, foundations }: View): Note[] {
  const { tableau, reserve } = RULES[kind];
  const start = RULES[kind].foundations.base === 'first-card' ? 'the base rank' : rankName(base);
  const suit = foundations[0]?.suit ?? 'S';
  const notes: Note[] = [
    {
      spots: ['foundation 0'],
      text: `To win, build every suit up from ${start}`,
      example: run(base, 1, [suit, suit, suit]),
    },
    {
      spots: [0],
      text: `Piles build down in any suit; ${tableau.kingOnAce ? 'K goes' : 'nothing goes'} on A`,
      example: run(tableau.kingOnAce ? '2' : '9', -1, ['H', 'S', 'D']),
    },
    {
      spots: [tableau.piles - 1],
      text:
        tableau.spaceTakes === 'any' ? 'An empty pile refills from the stock' : 'An empty pile takes only',
      example: tableau.spaceTakes === 'any' ? [] : [`${tableau.spaceTakes}H`],
    },
    { spots: ['stock', 'waste'], text: 'Draw to the waste, once through; its top card plays', example: [] },
  ];
  if (reserve.capacity === 0) return notes;
  const text = `Park up to ${reserve.capacity} cards from the piles; last in, first out`;
  return [...notes, { spots: ['reserve'], text, example: [] }];
}

function paintExample(pen: Pen, example: readonly Card[], { style }: Look): void {
  example.forEach((card, at) => {
    const suit = card[1] as Suit;
    const ink = style.suits[suit];
    moved(pen, at * 92, -21, () => {
      if (at > 0) sign(pen, 'arrow', -11, 21, 15, INK.gold);
      paintBlank(pen, { width: 70, height: 42 }, style);
      write(pen, rankName(card[0] as Rank), 21, 21, { font: 'index', cap: 25, ink, within: 32 });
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
      moved(pen, 0, 0, () => table.paint(pen));
      pen.translate(0, table.height);
      fill(pen, rounded({ width, height }, 0), INK.line);
      stroke(pen, `M0 1H${width}`, INK.gold, 2);
      notes.forEach(({ text, example }, line) => {
        const y = MARGIN + (line + 0.5) * LINE;
        const within = example.length > 0 ? 630 : 910;
        write(pen, text, 62, y, { font: 'label', cap: 25, ink: INK.cream, align: 'left', within });
        moved(pen, 716, y, () => paintExample(pen, example, look));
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
  const letters = notes.flatMap(({ spots }, line): Stamp[] => {
    const letter = coin(String.fromCharCode(65 + line), INK.sky);
    const onTable = spots.map((spot) => {
      const { x, y } = heaps.find((heap) => heap.spot === spot)?.slots.at(-1) ?? layout.stock;
      return centred(letter, x + layout.pack.width - 10, y + layout.pack.height - 10);
    });
    return [...onTable, centred(letter, 32, layout.height + MARGIN + (line + 0.5) * LINE)];
  });
  return look.printer.print({
    backdrop: withLegend(table.backdrop, notes, look),
    stamps: [...table.stamps, ...letters],
  });
}

const pictures = new Map<string, Buffer>();

/** A table with lettered notes that teach the game. */
export function renderRules(kind: GameKind, deck: Deck = 'classic'): Buffer {
  const key = `${kind} ${deck}`;
  const picture = pictures.get(key) ?? drawRules(kind, deck);
  pictures.set(key, picture);
  return picture;
}
