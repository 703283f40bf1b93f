import { type Box, moved, type Pen } from '../raster/drawing.ts';
import { type Felt, INK, shade } from './inks.ts';
import { fill, mirrored, rounded, sign, stroke } from './shapes.ts';

/** A tower with a gilded onion dome, standing on the origin. */
function tower(pen: Pen, felt: Felt): void {
  fill(pen, 'M-22 0V-62H-26V-68H-15V-104H-18V-109H18V-104H15V-68H26V-62H22V0Z', shade(felt, 0.45));
  fill(pen, 'M-8-74V-94L-5-98L-2-94V-74ZM2-74V-94L5-98L8-94V-74ZM-9 0V-34L0-45L9-34V0Z', felt.dark);
  mirrored(pen, () => fill(pen, 'M-1-109H14C32-124 22-139 10-148Q3-153 1-164V-178H-1Z', INK.bronze));
  fill(pen, 'M-14-109C-32-124-22-139-10-148Q-3-153-1-164C-3-146-22-134-7-109Z', INK.gold);
}

/** A gate between two towers, standing on the origin, with room for a card in it. */
export function gate(pen: Pen, felt: Felt): void {
  fill(pen, 'M-134 0V-30H134V0Z', shade(felt, 0.3));
  for (const x of [-98, 98]) moved(pen, x, 0, () => tower(pen, felt));
}

/** A band of cornice with a row of pointed arches and a pearl under each. */
export function cornice(pen: Pen, { x, y, width, height }: Box, felt: Felt): void {
  fill(pen, rounded({ x, y, width, height }, 0), felt.dark);
  for (let middle = x + 6; middle < x + width + 20; middle += 40) {
    moved(pen, middle, y + height, () => {
      const arch = 'M-18 0V-12C-18-26-6-25 0-34C6-25 18-26 18-12V0';
      fill(pen, arch, INK.crimson);
      stroke(pen, arch, INK.gold, 2);
      sign(pen, 'D', 0, -14, 14, INK.gold);
    });
  }
  fill(pen, rounded({ x, y: y + height - 3, width, height: 3 }, 0), INK.gold);
}
