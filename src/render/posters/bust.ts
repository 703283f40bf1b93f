import type { GameKind, Suit } from '../../engine/index.ts';
import { brushFor, type Court } from '../art/figure.ts';
import { DECK_STYLES, figureColours } from '../art/inks.ts';
import { LAYOUTS } from '../layouts/index.ts';
import type { Art } from '../raster/drawing.ts';

/** One of a game's court, in the robe of a suit. */
export interface Sitter {
  readonly kind: GameKind;
  readonly rank: keyof Court;
  readonly suit: Suit;
}

/** In a figure's own units, whose origin is the middle of its face. */
const EXTENT = { across: 60, above: 72, below: 56 };

/** A court figure down to the shoulders, to stand on whatever is under it. */
export function bust({ kind, rank, suit }: Sitter, scale: number): Art {
  const robe = DECK_STYLES.classic.robes[suit];
  return {
    key: `bust ${kind} ${rank} ${suit} ${scale}`,
    width: Math.round(2 * EXTENT.across * scale),
    height: Math.round((EXTENT.above + EXTENT.below) * scale),
    colours: () => figureColours(robe),
    paint(pen) {
      pen.scale(scale, scale);
      pen.translate(EXTENT.across, EXTENT.above);
      LAYOUTS[kind].pack.court[rank](brushFor(pen), robe);
    },
  };
}

/** Who stands for each daily. */
export const SITTERS = {
  puzzle: { kind: 'czarina', rank: 'J', suit: 'D' },
  czarina: { kind: 'czarina', rank: 'Q', suit: 'H' },
  zerline: { kind: 'zerline', rank: 'Q', suit: 'C' },
} as const satisfies Record<GameKind | 'puzzle', Sitter>;
