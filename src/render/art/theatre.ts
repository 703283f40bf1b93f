import { type Box, moved, type Pen } from '../raster/drawing.ts';
import { weave } from './cloth.ts';
import { type Felt, INK, shade } from './inks.ts';
import { fill, rounded, stroke } from './shapes.ts';

/** A stage whose scenery repeats every `bay` pixels. Matching the piles' spacing keeps the PNG small. */
interface Stage extends Box {
  readonly bay: number;
}

const APRON = 26;

function eachBay(pen: Pen, { x, width, bay }: Stage, y: number, paint: () => void): void {
  for (let left = x; left + bay <= x + width; left += bay) moved(pen, left, y, paint);
}

/** Velvet in folds, darkening at the hem. */
export function curtain(pen: Pen, stage: Stage, felt: Felt): void {
  const folds = Array.from({ length: stage.bay }, (_, x) => {
    const turn = (2 * Math.PI * (x - (x % 3))) / stage.bay;
    return 0.05 * Math.round(-3.2 * Math.cos(turn) - 2.2 * Math.cos(2 * turn + 0.8));
  });
  const hem = stage.y + stage.height - APRON;
  weave(pen, stage, felt, (x, y) => {
    const shadow = 0.025 * Math.max(0, Math.round((y - hem + 40) / 4));
    return 0.55 - shadow + (folds[(x - stage.x) % stage.bay] ?? 0);
  });
}

export function footlights(pen: Pen, stage: Stage, felt: Felt): void {
  const top = stage.y + stage.height - APRON;
  fill(pen, rounded({ ...stage, y: top, height: APRON }, 0), felt.dark);
  fill(pen, rounded({ ...stage, y: top, height: 2 }, 0), INK.bronze);
  eachBay(pen, stage, top + APRON - 6, () => {
    pen.translate(stage.bay - 50, 0);
    fill(
      pen,
      'M-8 0L-20-12A7 7 0 0 1-13-22A8 8 0 0 1-5-27A7 7 0 0 1 5-27A8 8 0 0 1 13-22A7 7 0 0 1 20-12L8 0Z',
      INK.gold,
    );
    stroke(pen, 'M-4 0L-13-22M-1 0L-5-27M1 0L5-27M4 0L13-22', INK.bronze, 1.5);
  });
}

/** Swags with a gold hem and tassels, along the top of a stage or its wing. */
export function valance(pen: Pen, stage: Stage, felt: Felt): void {
  const { bay } = stage;
  const swag = (drop: number): string => `M0 ${drop / 3}Q${bay / 2} ${drop * 1.6} ${bay} ${drop / 3}`;
  eachBay(pen, stage, 0, () => {
    fill(pen, `${swag(44)}V0H0Z`, felt.light);
    stroke(pen, swag(24), shade(felt, 0.5), 6);
    stroke(pen, swag(44), INK.gold, 5);
  });
  eachBay(pen, stage, 0, () => fill(pen, 'M-1 0H1V23L4 27L2 31L6 44H-6L-2 31L-4 27L-1 23Z', INK.gold));
  fill(pen, rounded({ ...stage, height: 4 }, 0), INK.gold);
}
