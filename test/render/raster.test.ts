import { expect, test } from 'vitest';
import type { Art } from '../../src/render/raster/drawing.ts';
import { ramp } from '../../src/render/raster/palette.ts';
import { Printer } from '../../src/render/raster/printer.ts';
import { decode, lightness } from './pixels.ts';

const block = (colour: string, width: number, height: number): Art => ({
  key: `${colour} ${width} ${height}`,
  width,
  height,
  paint(pen) {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, width, height);
  },
});
const printer = new Printer(ramp('#000000', '#ffffff', 2));
const backdrop = block('#000000', 8, 2);

test('opaque art is copied, see-through art is blended, and covered rows are skipped', async () => {
  const stamps = [
    { art: block('#ffffff', 5, 2), x: 1, y: 0, rows: 1 },
    { art: block('#ffffff55', 3, 2), x: 5, y: 0 },
  ];
  const pixels = await decode(printer.print({ backdrop, stamps }));
  const row = (y: number) => Array.from({ length: 8 }, (_, x) => Math.round(lightness(pixels, x, y)));
  expect(row(0)).toEqual([0, 255, 255, 255, 255, 255, 85, 85]);
  expect(row(1)).toEqual([0, 0, 0, 0, 0, 85, 85, 85]);
});

test('art that leaves the picture is an error, since it would wrap onto the next row', () => {
  const stamps = [{ art: block('#ffffff', 5, 2), x: 4, y: 0 }];
  expect(() => printer.print({ backdrop, stamps })).toThrow('does not fit');
});

test('a palette holds at most 256 colours', () => {
  expect(() => new Printer([...ramp('#000000', '#ffffff', 254), '#ff0000'])).toThrow('not 257');
});
