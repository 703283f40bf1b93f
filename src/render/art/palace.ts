import { type Box, moved, type Pen } from '../raster/drawing.ts';
import { ASHES, type Felt, INK, shade } from './inks.ts';
import { fill, mirrored, rounded, sign, stroke } from './shapes.ts';

/** A tower with lit windows and a ribbed onion dome, standing on the origin. */
function tower(pen: Pen, felt: Felt): void {
  const lit = felt !== ASHES;
  const [gilt, rib] = lit ? [INK.gold, INK.bronze] : [felt.light, shade(felt, 0.6)];
  fill(pen, 'M-22 0V-62H-26V-68H-15V-104H-18V-109H18V-104H15V-68H26V-62H22V0Z', shade(felt, 0.6));
  fill(pen, 'M8 0V-62H22V0ZM9-68V-104H15V-68Z', shade(felt, 0.45));
  fill(pen, 'M-9 0V-34L-1-45L7-34V0Z', felt.dark);
  fill(pen, 'M-9-76V-93L-6-97L-3-93V-76ZM1-76V-93L4-97L7-93V-76Z', lit ? INK.gold : felt.dark);
  const dome = (girth: number, ink: string): void => {
    const bulge = `C${32 * girth}-124 ${22 * girth}-139 ${10 * girth}-148Q${3 * girth}-153 0-166`;
    mirrored(pen, () => fill(pen, `M0-109H${14 * girth}${bulge}Z`, ink));
  };
  dome(1, gilt);
  dome(0.7, rib);
  dome(0.35, gilt);
  fill(pen, 'M-1-160V-176H1V-160Z', gilt);
  sign(pen, 'sparkle', 0, -180, 14, gilt);
}

/** A battlemented wall between two towers, standing on the origin, with room for a card before it. */
export function gate(pen: Pen, felt: Felt): void {
  const wall = shade(felt, 0.375);
  fill(pen, 'M-165 0V-30H165V0Z', wall);
  for (let x = -161; x < 161; x += 14) fill(pen, `M${x + 2}-30v-14l5 5l5-5v14Z`, wall);
  for (const x of [-116, 116]) {
    moved(pen, x, 0, () => {
      pen.scale(0.96, 0.96);
      tower(pen, felt);
    });
  }
}

/** How much darker a brocade is at a pixel: staggered rows of lozenges. */
export function brocade(x: number, y: number): number {
  const stagger = 28 * (Math.floor(y / 46) % 2);
  return 1.5 * Math.abs(((x + stagger) % 56) - 28) + Math.abs((y % 46) - 23) < 8 ? 0.15 : 0;
}

/** A band of cornice with a row of pointed arches and a jewel under each. */
export function cornice(pen: Pen, { x, y, width, height }: Box, felt: Felt): void {
  fill(pen, rounded({ x, y, width, height }, 0), felt.dark);
  for (let middle = x + 19; middle < x + width; middle += 40) {
    moved(pen, middle, y + height, () => {
      const arch = 'M-18 0V-12C-18-26-6-25 0-34C6-25 18-26 18-12V0';
      fill(pen, arch, felt === ASHES ? felt.light : INK.crimson);
      stroke(pen, arch, INK.gold, 2);
      sign(pen, 'D', 0, -14, 14, INK.gold);
    });
  }
  fill(pen, rounded({ x, y: y + height - 3, width, height: 3 }, 0), INK.gold);
}
