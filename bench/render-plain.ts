import { createCanvas } from '@napi-rs/canvas';
import { shade } from '../src/render/art/inks.ts';
import type { Scene } from '../src/render/index.ts';
import { themeOf } from '../src/render/theme.ts';
import { moved } from '../src/render/raster/drawing.ts';
import { drawTable } from '../src/render/table.ts';
import { english } from '../src/words/index.ts';

/**
 * The plain way, which costs are measured against: the same scene at the same size, redrawn on a new canvas
 * in flat colours (one colour of felt, no ornament on it, no shadows) and saved by the default PNG encoder.
 */
export function drawPlain(scene: Scene): Buffer {
  const { backdrop, stamps } = drawTable(scene, english);
  const canvas = createCanvas(backdrop.width, backdrop.height);
  const pen = canvas.getContext('2d');
  pen.fillStyle = shade(themeOf(scene.view.kind, scene.deck).felt, 0.6);
  pen.fillRect(0, 0, backdrop.width, backdrop.height);
  for (const { art, x, y } of stamps) {
    if (!art.key.startsWith('shadow')) moved(pen, x, y, () => art.paint(pen));
  }
  return canvas.toBuffer('image/png');
}
