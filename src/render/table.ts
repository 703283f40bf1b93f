import {
  type Card,
  foundationTop,
  pileAt,
  RULES,
  type Source,
  sourcesOf,
  type View,
} from '../engine/index.ts';
import { CORNER, face, indexBox, RANK_HEIGHT, STUB_HEIGHT, TAB, WHOLE } from './art/cards.ts';
import { ASHES, INK, sceneryColours } from './art/inks.ts';
import { caption } from './art/lettering.ts';
import { FRAME, frame, tag, TAG_HEIGHT } from './art/marks.ts';
import { plate } from './art/ornaments.ts';
import { back, coin, emptyPlace, shadow, squaredCards, type Takes } from './art/places.ts';
import { trophy } from './art/trophy.ts';
import type { Labels } from './labels.ts';
import type { Slot } from './layouts/layout.ts';
import { type Theme, themeOf } from './theme.ts';
import { type Mark, marksOf, type Spot } from './marks.ts';
import { at, centred, type Drawing, type Stamp } from './raster/drawing.ts';
import type { Scene } from './scene.ts';

/** A pile as it lies on the table. An empty one has a single slot. */
interface Heap {
  readonly spot: Spot;
  readonly slots: readonly Slot[];
  readonly cards: readonly Card[];
  readonly takes: Takes;
}

function takenBy({ kind }: View, source: Source, { picture: { table } }: Labels): Takes {
  if (source === 'waste') return { words: table.emptyWaste };
  if (source === 'reserve') return { words: table.emptyReserve };
  const { spaceTakes } = RULES[kind].tableau;
  return spaceTakes === 'any' ? { words: table.emptyPile } : { rank: spaceTakes, only: table.only };
}

/** Every face-up pile. */
export function heapsOf(view: View, { layout }: Theme, labels: Labels): Heap[] {
  const foundations = view.foundations.map((foundation, index): Heap => {
    const top = foundationTop(view, foundation);
    const takes = { rank: view.base, suit: foundation.suit };
    return {
      spot: `foundation ${index}`,
      slots: [{ ...layout.foundation(index), cut: WHOLE }],
      cards: top ? [top] : [],
      takes,
    };
  });
  const others = sourcesOf(view).map((spot): Heap => {
    const cards = pileAt(view, spot);
    return {
      spot,
      slots: layout.spread(spot, Math.max(cards.length, 1)),
      cards,
      takes: takenBy(view, spot, labels),
    };
  });
  return [...foundations, ...others];
}

function heapStamps({ slots, cards, takes }: Heap, { layout: { pack }, style, felt }: Theme): Stamp[] {
  if (cards.length === 0) return slots.map((slot) => at(emptyPlace(pack, takes, felt.dark), slot));
  const faces = cards.slice(-slots.length).flatMap((card, index): Stamp[] => {
    const slot = slots[index];
    if (!slot) return [];
    const rows = slot.cut.shape === 'strip' ? (slots[index + 1] ?? slot).y - slot.y + CORNER : undefined;
    return [{ art: face(card, pack, style, slot.cut), x: slot.x, y: slot.y, rows }];
  });
  const shadows = faces.filter(({ rows }) => !rows).map((stamp) => at(shadow(stamp.art, felt.dark), stamp));
  const squared = slots.slice(0, cards.length > slots.length ? 1 : 0).map((slot) => {
    const height = slot.cut.shape === 'tab' ? TAB.height : pack.height;
    return at(squaredCards({ width: pack.width, height }, style), slot);
  });
  return [...shadows, ...squared, ...faces];
}

function stockStamps(
  { stockSize }: View,
  { layout: { pack, stock }, style, felt }: Theme,
  labels: Labels,
): Stamp[] {
  if (stockSize === 0)
    return [at(emptyPlace(pack, { words: labels.picture.table.emptyStock }, felt.dark), stock)];
  const count = caption(`${stockSize}`, 50, { font: 'index', cap: RANK_HEIGHT, ink: INK.line });
  return [
    ...(stockSize > 1 ? [at(squaredCards(pack, style), stock)] : []),
    at(back(pack, style), stock),
    centred(count, stock.x + pack.width / 2, stock.y + pack.height / 2),
  ];
}

/** The most urgent mark's frame, and tags from the foot of the card up, stopping short of its index. */
function markStamps(marks: readonly Mark[], slot: Slot | undefined, { layout: { pack } }: Theme): Stamp[] {
  const [first] = marks;
  if (!first || !slot) return [];
  const height = slot.cut.shape === 'stub' ? STUB_HEIGHT : pack.height;
  const index = indexBox(pack, slot.cut);
  const room = Math.floor((height + FRAME - index.y - index.height) / TAG_HEIGHT);
  const tags = marks.slice(0, room).map(({ kind, words }, row) => ({
    art: tag(kind, words, pack.width),
    x: slot.x - FRAME,
    y: slot.y + height + FRAME - (row + 1) * TAG_HEIGHT,
  }));
  return [at(frame(first.kind, { width: pack.width, height }), slot), ...tags];
}

/** The scene as a list of art. */
export function drawTable(scene: Scene, labels: Labels): Drawing {
  const { view, ending } = scene;
  const { table } = labels.picture;
  const loss = ending && { won: undefined, lost: table.lost, 'dead-end': table.deadEnd }[ending];
  const theme = { ...themeOf(view.kind, scene.deck), ...(loss && { felt: ASHES }) };
  const { layout, style, felt } = theme;
  const heaps = heapsOf(view, theme, labels);
  const name = plate(loss ?? RULES[view.kind].name, loss !== undefined);
  const stamps = [
    centred(name, layout.plate.x, layout.plate.y),
    ...layout.captions(view, table),
    ...stockStamps(view, theme, labels),
  ];

  if (ending === 'won') {
    const { x, y } = layout.victory;
    const outsideTableau = heaps.filter(({ spot }) => typeof spot !== 'number');
    stamps.push(...outsideTableau.flatMap((heap) => heapStamps(heap, theme)));
    stamps.push(centred(trophy(labels.games[view.kind].victory, layout.pack, style), x, y));
  } else {
    view.tableau.forEach(({ length }, pile) => {
      const { x, y } = layout.number(pile, length);
      stamps.push(centred(coin(`${pile + 1}`), x, y));
    });
    stamps.push(...heaps.flatMap((heap) => heapStamps(heap, theme)));
    const marks = marksOf(scene, labels);
    for (const { spot, slots } of [...heaps, { spot: 'stock', slots: [{ ...layout.stock, cut: WHOLE }] }]) {
      const own = marks.filter((mark) => mark.spot === spot);
      stamps.push(...markStamps(own, slots.at(-1), theme));
    }
  }
  const { width, height, paintTable } = layout;
  return {
    backdrop: {
      key: `table ${felt.dark}`,
      width,
      height,
      colours: () => sceneryColours(felt),
      paint: (pen) => paintTable(pen, felt),
    },
    stamps,
  };
}

export function renderTable(scene: Scene, labels: Labels): Buffer {
  return themeOf(scene.view.kind, scene.deck).printer.print(drawTable(scene, labels));
}
