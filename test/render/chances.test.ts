import { expect, test } from 'vitest';
import { GAME_KINDS } from '../../src/engine/index.ts';
import { pinsAt } from '../../src/render/chances.ts';
import { type ChancePoint, type Chances, renderChances, renderTable } from '../../src/render/index.ts';
import { english } from '../../src/words/index.ts';
import { decode, lightness, sizeOf } from './pixels.ts';
import { CHANCES, SHOWCASE } from './scenes.ts';

const level = (by: ChancePoint['by'], chance: number): Chances => ({
  ...CHANCES,
  points: [
    { at: 0, chance, by: 'deal' },
    { at: CHANCES.moves, chance, by },
  ],
  mistakes: [],
});

/** The bright rows in each of some columns in the middle of the plot. */
async function lineIn(chances: Chances) {
  const pixels = await decode(renderChances(chances, english));
  const rows = Array.from({ length: 435 }, (_, at) => 165 + at);
  return Array.from({ length: 60 }, (_, at) => rows.filter((y) => lightness(pixels, 400 + at, y) > 160));
}

test.each(GAME_KINDS)('the graph is as large as the table, even for a game of no moves: %s', (kind) => {
  const size = sizeOf(renderTable(SHOWCASE[kind], english));
  expect(sizeOf(renderChances({ ...CHANCES, kind, deck: 'high-contrast' }, english))).toEqual(size);
  expect(sizeOf(renderChances({ kind, points: [], mistakes: [], moves: 0, won: false }, english))).toEqual(
    size,
  );
});

test('in greyscale the player has a thick unbroken line and the cards a thin broken one', async () => {
  const player = (await lineIn(level('player', 0.6))).map(({ length }) => length);
  const cards = (await lineIn(level('cards', 0.6))).map(({ length }) => length);
  expect(Math.min(...cards)).toBe(0);
  expect(Math.max(...cards)).toBeGreaterThan(2);
  expect(Math.min(...player)).toBeGreaterThanOrEqual(2 * Math.max(...cards));
});

test('a better chance lies higher, in proportion', async () => {
  const heights = [];
  for (const chance of [0.1, 0.4, 0.7]) heights.push((await lineIn(level('player', chance)))[0]![0]!);
  const [low, middle, high] = heights as [number, number, number];
  expect(low - middle).toBeGreaterThan(100);
  expect(Math.abs(low - middle - (middle - high))).toBeLessThanOrEqual(1);
});

test('the numbers of mistakes close together stand apart, in their order and within the graph', () => {
  expect(pinsAt([500, 200, 800])).toEqual([500, 200, 800]);
  expect(pinsAt([302, 300, 304])).toEqual([350, 300, 400]);
  expect(pinsAt([950, 949, 948])).toEqual([950, 900, 850]);
});

test.each([NaN, 25, -0.1])('a chance of %d is refused', (chance) => {
  expect(() => renderChances(level('cards', chance), english)).toThrow('cannot be drawn');
});
