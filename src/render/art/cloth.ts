import type { Box, Pen } from '../raster/drawing.ts';
import { type Felt, shadesOf } from './inks.ts';

/**
 * Fills a box with cloth whose brightness, from 0 to 1, is given for each pixel. The canvas's own gradients
 * are dithered, which adds half to a picture's size; this uses the palette's shades exactly.
 */
export function weave(pen: Pen, box: Box, felt: Felt, brightness: (x: number, y: number) => number): void {
  const shades = shadesOf(felt).map((colour) => Number.parseInt(`${colour.slice(1)}ff`, 16));
  const image = pen.createImageData(box.width, box.height);
  const pixels = new DataView(image.data.buffer, image.data.byteOffset);
  for (let y = 0; y < box.height; y++) {
    for (let x = 0; x < box.width; x++) {
      const level = Math.min(1, Math.max(0, brightness(box.x + x, box.y + y)));
      pixels.setUint32(4 * (y * box.width + x), shades[Math.round(level * (shades.length - 1))] ?? 0);
    }
  }
  pen.putImageData(image, box.x, box.y);
}
