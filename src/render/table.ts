import {
  type Card,
  foundationTop,
  pileAt,
  RULES,
  type Source,
  sourcesOf,
  type View,
} from '../engine/index.ts';
import { CORNER, face, indexBox, RANK_HEIGHT, sizeOf, tabOf, TUCK, WHOLE, zoomed } from './art/cards.ts';
import { ASHES, INK, sceneryColours, TINTS } from './art/inks.ts';
import { caption } from './art/lettering.ts';
import { badge, FRAME, frame, tag, tagHeight } from './art/marks.ts';
import { plate } from './art/ornaments.ts';
import { back, emptyPlace, shadow, squaredCards, type Takes } from './art/places.ts';
import { trophy } from './art/trophy.ts';
import { inCapitals, type Labels } from './labels.ts';
import type { Layout, Slot } from './layouts/layout.ts';
import { spreadWaste } from './layouts/waste.ts';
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
      slots: spot === 'waste' ? spreadWaste(layout, cards.length) : layout.spread(view, spot),
      cards,
      takes: takenBy(view, spot, labels),
    };
  });
  return [...foundations, ...others];
}

/** The paper of a card that is picked out, by the number of cards under it. */
type Tint = (depth: number) => string | undefined;

function tintOf({ spot, cards }: Heap, marks: readonly Mark[], { goal }: Scene): Tint {
  const moved = marks.find(({ kind }) => kind === 'moved')?.cards ?? 0;
  return (depth) => {
    if (goal?.pile === spot && (goal.depth ?? depth) === depth) return TINTS.goal;
    // The top card has a frame instead.
    return depth >= cards.length - moved && depth < cards.length - 1 ? TINTS.moved : undefined;
  };
}

function heapStamps(
  { slots, cards, takes }: Heap,
  { layout: { pack }, style, felt }: Theme,
  tint?: Tint,
): Stamp[] {
  if (cards.length === 0) return slots.map((slot) => at(emptyPlace(pack, takes, felt.dark), slot));
  const faces: Stamp[] = [];
  const shadows: Stamp[] = [];
  slots.forEach((slot, index) => {
    const { x, y, cut } = slot;
    const depth = cards.length - slots.length + index;
    const paper = tint?.(depth);
    const art = face(cards[depth] as Card, pack, paper ? { ...style, paper } : style, cut);
    const rows = cut.shape === 'strip' ? (slots[index + 1] ?? slot).y - y + CORNER : undefined;
    faces.push({ art, x, y, rows });
    if (cut.shape !== 'strip' && cut.shape !== 'tail') shadows.push(at(shadow(art, felt.dark), slot));
  });
  const squared = slots
    .slice(0, cards.length > slots.length ? 1 : 0)
    .map((slot) => at(squaredCards(pack, style), slot));
  return [...shadows, ...squared, ...faces];
}

/** The goal's badge, where a covered card has room for it: between rank and suit, under them, or above. */
function badgeOn({ x, y, cut }: Slot, { width, pack }: Layout): Stamp[] {
  if (cut.shape === 'whole' || cut.shape === 'stub') return [];
  if (cut.shape === 'strip') return [centred(badge('goal', 26), x + pack.width / 2 + 5, y + cut.showing / 2)];
  const art = badge('goal', 36);
  const middle = Math.min(x + cut.showing / 2 + (cut.shape === 'tail' ? TUCK : 0), width - art.width / 2);
  return [centred(art, middle, cut.shape === 'tab' ? y + tabOf(pack).height + 14 : y - 15)];
}

/** A goal too deep to show is pinned on the deepest card that does. */
function goalStamps({ spot, slots, cards }: Heap, { goal }: Scene, { layout }: Theme): Stamp[] {
  if (goal?.pile !== spot || goal.depth === undefined) return [];
  const slot = slots[Math.max(0, goal.depth - cards.length + slots.length)];
  return slot ? badgeOn(slot, layout) : [];
}

function stockStamps({ stockSize }: View, { layout, style, felt }: Theme, labels: Labels): Stamp[] {
  const { pack, stock } = layout;
  if (stockSize === 0)
    return [at(emptyPlace(pack, { words: labels.picture.table.emptyStock }, felt.dark), stock)];
  const count = caption(`${stockSize}`, zoomed(pack, 50), {
    font: 'index',
    cap: zoomed(pack, RANK_HEIGHT),
    ink: INK.line,
  });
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
  const { height } = sizeOf(pack, slot.cut);
  const index = indexBox(pack, slot.cut);
  const room = Math.floor((height + FRAME - index.y - index.height) / tagHeight(pack));
  const tags = marks.slice(0, room).map(({ kind, words }, row) => ({
    art: tag(kind, words, pack),
    x: slot.x - FRAME,
    y: slot.y + height + FRAME - (row + 1) * tagHeight(pack),
  }));
  return [at(frame(first.kind, { width: pack.width, height }), slot), ...tags];
}

/** The scene as a list of art. */
export function drawTable(scene: Scene, labels: Labels): Drawing {
  const { view, ending } = scene;
  const { table } = labels.picture;
  const loss =
    ending && { won: undefined, solved: undefined, lost: table.lost, 'dead-end': table.deadEnd }[ending];
  const theme = { ...themeOf(view.kind, scene.deck), ...(loss && { felt: ASHES }) };
  const { layout, style, felt } = theme;
  const heaps = heapsOf(view, theme, labels);
  const name =
    ending === 'solved'
      ? plate(inCapitals(table.solved, labels), INK.lime, layout.plate.room)
      : plate(
          loss ? inCapitals(loss, labels) : RULES[view.kind].name.toUpperCase(),
          loss && INK.cream,
          layout.plate.room,
        );
  const stamps = [
    centred(name, layout.plate.x, layout.plate.y),
    ...layout.captions(view, table),
    ...stockStamps(view, theme, labels),
  ];

  if (ending === 'won') {
    const { x, y } = layout.victory;
    const outsideTableau = heaps.filter(({ spot }) => typeof spot !== 'number');
    stamps.push(...outsideTableau.flatMap((heap) => heapStamps(heap, theme)));
    const word = inCapitals(labels.games[view.kind].victory, labels);
    stamps.push(centred(trophy(word, layout.pack, style), x, y));
  } else {
    const marks = marksOf(scene, labels);
    const on = (spot: Spot): Mark[] => marks.filter((mark) => mark.spot === spot);
    for (const heap of heaps) stamps.push(...heapStamps(heap, theme, tintOf(heap, on(heap.spot), scene)));
    stamps.push(...view.tableau.flatMap((_, pile) => layout.number(view, pile)));
    for (const heap of heaps)
      stamps.push(...markStamps(on(heap.spot), heap.slots.at(-1), theme), ...goalStamps(heap, scene, theme));
    stamps.push(...markStamps(on('stock'), { ...layout.stock, cut: WHOLE }, theme));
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
