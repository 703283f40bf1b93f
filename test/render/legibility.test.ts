import { describe, expect, test } from 'vitest';
import {
  type Card,
  DECK,
  GAME_KINDS,
  type GameKind,
  numberedDeal,
  RULES,
  sourcesOf,
  SUITS,
  viewOf,
} from '../../src/engine/index.ts';
import { DECKS, type Key, renderTable, type Scene } from '../../src/render/index.ts';
import { indexBox, sizeOf, TUCK } from '../../src/render/art/cards.ts';
import { DECK_STYLES, TINTS } from '../../src/render/art/inks.ts';
import type { Slot } from '../../src/render/layouts/layout.ts';
import { themeOf } from '../../src/render/theme.ts';
import { drawTable, heapsOf } from '../../src/render/table.ts';
import { english } from '../../src/words/index.ts';
import { move } from '../support/games.ts';
import { crop, decode, lightness, type Pixels } from './pixels.ts';
import { CROWDED, crowded, still } from './scenes.ts';

/** Every card that shows, with the box its index lies in. */
function indices({ view }: Scene) {
  const theme = themeOf(view.kind);
  return heapsOf(view, theme, english).flatMap(({ spot, slots, cards }) =>
    cards.slice(-slots.length).map((card, at) => {
      const slot = slots[at]!;
      const box = indexBox(theme.layout.pack, slot.cut);
      return { spot, card, slot, box: { ...box, x: slot.x + box.x, y: slot.y + box.y } };
    }),
  );
}

/** The rows of solid ink in the top left corner of a card, where only its rank is. */
function rankHeight(pixels: Pixels, { x, y, cut }: Slot, zoom: number) {
  const left = x + 7 + (cut.shape === 'tail' ? TUCK : 0);
  const inked = (row: number) =>
    Array.from({ length: 22 }, (_, at) => lightness(pixels, left + at, y + row)).some((value) => value < 150);
  const length = cut.shape === 'whole' ? Math.round(30 * zoom) : 30;
  return Array.from({ length }, (_, row) => row + 2).filter(inked).length;
}

/** Piles of ten, a waste of 26, a full reserve and started foundations, through which `offset` turns the deck. */
function tens(kind: GameKind, offset: number): Scene {
  const pile = (start: number, length: number) =>
    Array.from({ length }, (_, at): Card => DECK[(4 * (offset + at) + 5 * start) % DECK.length]!);
  const { view } = still(kind, '');
  return {
    view: {
      ...view,
      foundations: view.foundations.map(({ suit }, at) => ({ suit, size: 1 + ((offset + at) % 13) })),
      tableau: view.tableau.map((_, at) => pile(at, 10)),
      waste: pile(8, 26),
      reserve: pile(9, RULES[kind].reserve.capacity),
    },
    steps: [],
  };
}

describe.each(GAME_KINDS)('%s', (kind) => {
  test.each(DECKS)('ranks are 9 px tall on a phone and a desktop with piles of ten: %s', async (deck) => {
    const topRanks = new Set<string>();
    for (const offset of [0, 4, 8, 12]) {
      const scene = { ...tens(kind, offset), deck };
      const pixels = await decode(renderTable(scene, english));
      const smallestScale = Math.min(340 / pixels.width, 350 / pixels.height);
      const shown = indices(scene);
      expect(shown.filter(({ spot }) => typeof spot === 'number')).toHaveLength(
        10 * RULES[kind].tableau.piles,
      );
      for (const { card, slot } of shown) {
        expect(
          rankHeight(pixels, slot, themeOf(kind).layout.pack.zoom) * smallestScale,
          `${card} as a ${slot.cut.shape}`,
        ).toBeGreaterThanOrEqual(9);
        if (slot.cut.shape === 'whole') topRanks.add(card[0]!);
      }
    }
    expect(topRanks.size).toBe(13);
  });

  test('no mark touches an index, whatever the depth of the piles', async () => {
    for (const scene of [tens(kind, 0), CROWDED[kind], crowded(kind, [1, 2, 3, 4, 5], 'w: 2C 3C')]) {
      const bare = await decode(renderTable(scene, english));
      const everywhere = { from: 'waste', to: sourcesOf(scene.view) } as const;
      const marked = await decode(
        renderTable({ ...scene, selection: everywhere, hint: move('12'), played: move('13') }, english),
      );
      expect(Buffer.from(marked.data).equals(Buffer.from(bare.data))).toBe(false);
      const hidden = indices(scene).filter(({ box }) => !crop(marked, box).equals(crop(bare, box)));
      expect(hidden).toEqual([]);
    }
  });

  test('every card of the waste shows, in order from the top, however long it grows', async () => {
    const { view } = still(kind, '');
    const most = numberedDeal(kind, 1).stock.length;
    const withWaste = (waste: Card[]): Scene => ({ view: { ...view, waste }, steps: [] });
    const cards = RULES[kind].cards.slice(0, most);
    for (let length = 1; length <= most; length++) {
      const shown = indices(withWaste(cards.slice(0, length))).filter(({ spot }) => spot === 'waste');
      expect(shown.map(({ card }) => card)).toEqual(cards.slice(0, length));
      shown.slice(1).forEach(({ box }, at) => expect(box.x + box.width).toBeLessThan(shown[at]!.box.x));
    }
    const one = await decode(renderTable(withWaste(cards.map(() => '8S')), english));
    const other = await decode(renderTable(withWaste(cards.map(() => '6C')), english));
    expect(
      indices(withWaste(cards)).filter(
        ({ spot, box }) => spot === 'waste' && crop(one, box).equals(crop(other, box)),
      ),
    ).toEqual([]);
  });

  test('a goal is marked on its own card, wherever that lies', () => {
    const scene = {
      ...CROWDED[kind],
      view: { ...CROWDED[kind].view, waste: RULES[kind].cards.slice(0, 46) },
    };
    for (const { spot, slots, cards } of heapsOf(scene.view, themeOf(kind), english)) {
      const pile = sourcesOf(scene.view).find((each) => each === spot);
      if (pile === undefined) continue;
      cards.forEach((_, depth) => {
        const { stamps } = drawTable({ ...scene, goal: { pile, depth } }, english);
        const slot = slots[depth - cards.length + slots.length];
        const tinted = stamps.filter(({ art }) => art.key.endsWith(TINTS.goal));
        expect(tinted.map(({ x, y }) => [x, y])).toEqual(slot ? [[slot.x, slot.y]] : []);
        expect(stamps.filter(({ art }) => /^(badge|frame) goal/.test(art.key))).toHaveLength(1);
      });
    }
    expect(() => renderTable({ ...scene, goal: { pile: 'waste', depth: 0 } }, english)).not.toThrow();
  });

  test('a pile to clear has every card tinted, and one frame', () => {
    const scene = CROWDED[kind];
    for (const { spot, slots, cards } of heapsOf(scene.view, themeOf(kind), english)) {
      const pile = sourcesOf(scene.view).find((each) => each === spot);
      if (pile === undefined || cards.length === 0) continue;
      const { stamps } = drawTable({ view: scene.view, steps: [], goal: { pile } }, english);
      expect(stamps.filter(({ art }) => art.key.endsWith(TINTS.goal))).toHaveLength(slots.length);
      expect(stamps.filter(({ art }) => /^(badge|frame) goal/.test(art.key))).toHaveLength(1);
    }
  });

  test.each(['lost', 'dead-end', 'solved'] as const)(
    'every index is untouched when the game is %s',
    async (ending) => {
      const live = await decode(renderTable(CROWDED[kind], english));
      const over = await decode(renderTable({ ...CROWDED[kind], ending }, english));
      expect(indices(CROWDED[kind]).filter(({ box }) => !crop(over, box).equals(crop(live, box)))).toEqual(
        [],
      );
    },
  );
});

test('a Zerline pile of seventeen shows the whole index of every card', async () => {
  const { view } = CROWDED.zerline;
  const pixels = await decode(renderTable(CROWDED.zerline, english));
  const shown = indices(CROWDED.zerline).filter(({ spot }) => spot === 0);
  expect(shown.map(({ card }) => card)).toEqual(view.tableau[0]);
  expect(shown).toHaveLength(17);
  for (const { box } of shown) {
    const inked = (y: number) =>
      Array.from({ length: 20 }, (_, x) => lightness(pixels, box.x + 2 + x, y)).some((value) => value < 150);
    expect(
      Array.from({ length: box.height }, (_, row) => box.y + row).filter(inked).length,
    ).toBeGreaterThanOrEqual(16);
  }
});

test.each([0, 1, 2, 3, 4])('a Czarina pile of 51 stays in its arm of the cross: pile %i', async (pile) => {
  const withDepth = (depth: number) =>
    decode(renderTable(crowded('czarina', [1, 1, 1, 1, 1].with(pile, depth), ''), english));
  const [short, tall] = [await withDepth(1), await withDepth(51)];
  const cells = Array.from({ length: 9 }, (_, at) => ({
    x: 330 * (at % 3),
    y: 188 * Math.floor(at / 3),
    width: 330,
    height: 188,
  }));
  const regions = [...cells, { x: 0, y: 564, width: 990, height: 186 }];
  const changed = regions.flatMap((box, at) => (crop(short, box).equals(crop(tall, box)) ? [] : at));
  expect(changed).toEqual([[1, 3, 4, 5, 7][pile]]);
});

test('a Czarina pile of any depth is one fan, which only its top card ends', () => {
  for (let depth = 1; depth <= 52; depth++) {
    const shown = indices(crowded('czarina', [depth], '')).filter(({ spot }) => spot === 0);
    expect(new Set(shown.map(({ slot }) => slot.y)).size).toBe(1);
    expect(shown.filter(({ slot }) => slot.cut.shape === 'whole')).toEqual([shown.at(-1)]);
    expect(shown).toHaveLength(Math.min(depth, 16));
  }
});

test('the two Zerline piles of a column never meet, or leave the stage', () => {
  const { layout } = themeOf('zerline');
  for (let upper = 0; upper <= 17; upper++) {
    for (let lower = 0; lower <= 17; lower++) {
      const { view } = crowded('zerline', [upper, 0, 0, 0, lower], '');
      const [above, below] = [0, 4].map((pile) => layout.spread(view, pile));
      const footOf = (slots: Slot[]) => slots.at(-1)!.y + sizeOf(layout.pack, slots.at(-1)!.cut).height;
      expect(below![0]!.y - footOf(above!)).toBeGreaterThanOrEqual(10);
      expect(footOf(below!)).toBeLessThan(680);
    }
  }
});

test.each(GAME_KINDS)('the pad of %s has its piles in the rows and the order of the picture', (kind) => {
  const { layout } = themeOf(kind);
  const view = viewOf(numberedDeal(kind, 1));
  const placeOf = (key: Key) =>
    key === 'draw'
      ? layout.stock
      : heapsOf(view, themeOf(kind), english)
          .find(({ spot }) => spot === key)
          ?.slots.at(-1);
  const rows = layout.keys
    .map((keys) => keys.flatMap((key) => placeOf(key) ?? []))
    .filter(({ length }) => length > 0);
  const ascends = (values: number[]) => values.every((value, at) => at === 0 || value > values[at - 1]!);
  expect(rows.flat()).toHaveLength(sourcesOf(view).length + 1);
  expect(rows.every((row) => ascends(row.map(({ x }) => x)))).toBe(true);
  expect(ascends(rows.map(([first]) => first!.y))).toBe(true);
});

function luminance(colour: string) {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const value = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

test.each(DECKS)('every suit stands out from the paper in greyscale: %s', (deck) => {
  const { paper, suits } = DECK_STYLES[deck];
  for (const suit of SUITS) {
    const contrast = (luminance(paper) + 0.05) / (luminance(suits[suit]) + 0.05);
    expect(contrast, suit).toBeGreaterThanOrEqual(deck === 'high-contrast' ? 7 : 4.5);
  }
});
