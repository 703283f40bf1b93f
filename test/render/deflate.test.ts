import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codesFor } from '../../src/render/raster/deflate/huffman.ts';
import { deflateRows } from '../../src/render/raster/deflate/index.ts';

/** zlib also checks the codes and the checksum. */
const survives = (rows: Uint8Array, stride: number) => inflateSync(deflateRows(rows, stride)).equals(rows);

function noise(length: number, seed: number) {
  let state = seed;
  return Uint8Array.from({ length }, () => (state = Math.imul(state, 214_013) + 2_531_011) >>> 24);
}

test('zlib reads back any mixture of noise, flat colour and repeats', () => {
  const piece = fc.record({
    length: fc.integer({ min: 1, max: 700 }),
    seed: fc.nat(6),
    isFlat: fc.boolean(),
  });
  fc.assert(
    fc.property(
      fc.array(piece, { maxLength: 150, size: 'max' }),
      fc.integer({ min: 1, max: 1200 }),
      (pieces, stride) => {
        const rows = pieces.map(({ length, seed, isFlat }) =>
          isFlat ? Buffer.alloc(length, 255 - seed) : noise(length, seed),
        );
        return survives(Buffer.concat(rows), stride);
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});

test('every size and length of repeat, with the bytes that make the largest sums', () => {
  for (let length = 0; length < 600; length++)
    expect(survives(Buffer.alloc(length, 255), 7), `${length}`).toBe(true);
});

test('a whole picture of noise still fits', () => {
  expect(survives(noise(991 * 740, 1), 991)).toBe(true);
});

test.each([32_767, 32_768, 32_769])(
  'a repeat %i bytes back, at the edge of what deflate can reach',
  (distance) => {
    const repeated = noise(100, 2);
    expect(survives(Buffer.concat([repeated, Buffer.alloc(distance - 100), repeated]), 991)).toBe(true);
  },
);

test('the same rows give the same bytes, whatever went before', () => {
  const rows = Buffer.concat([noise(500, 3), noise(900, 3)]);
  const first = Buffer.from(deflateRows(rows, 50));
  deflateRows(noise(5000, 3), 50);
  expect(first.equals(deflateRows(rows, 50))).toBe(true);
  expect(first.length).toBeLessThan(rows.length);
});

test('codes stay complete and within 15 bits, however uneven the counts', () => {
  const { lengths } = codesFor(Int32Array.from({ length: 30 }, (_, at) => 2 ** at));
  expect(Math.max(...lengths)).toBeLessThanOrEqual(15);
  expect(lengths.reduce((sum, length) => sum + 2 ** -length, 0)).toBe(1);
});
