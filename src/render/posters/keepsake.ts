import type { GameKind } from '../../engine/index.ts';
import { type Felt, INK, shade } from '../art/inks.ts';
import { circle, fill, rounded, sign, stroke } from '../art/shapes.ts';
import { trophy } from '../art/trophy.ts';
import type { ChancePoint } from '../chances.ts';
import { inCapitals, type Labels } from '../labels.ts';
import { type Art, at, centred, type Drawing, type Stamp } from '../raster/drawing.ts';
import { edges } from '../raster/palette.ts';
import { type Theme, themeOf } from '../theme.ts';
import { bust } from './bust.ts';
import { drawPoster, line, WIDTH } from './poster.ts';

export interface Figure {
  readonly value: string;
  readonly label: string;
}

/** How a finished game went. It has no place for a card or a move, so it cannot give a deal away. */
export interface Keepsake {
  readonly kind: GameKind;
  readonly title: string;
  readonly result: string;
  /** The word on the trophy's ribbon. A game that was not won has none. */
  readonly cheer: string | undefined;
  /** A deal's chance to win through the game, or a row of tokens for a puzzle. */
  readonly shape:
    | { readonly points: readonly Pick<ChancePoint, 'at' | 'chance'>[] }
    | { readonly tokens: readonly Token[] };
  /** Up to four. */
  readonly figures: readonly Figure[];
}

type Token = 'crown' | 'cross' | 'star' | 'empty';

const HEIGHT = 630;
const ART = { middle: 250, foot: 420, scale: 0.76 };
const SHAPE = { x: 480, y: 180, width: 478, height: 240 };
const TILES = { x: 32, y: 440, height: 158, gap: 12 };

function scaled(art: Art, scale: number): Art {
  return {
    key: `${art.key} ×${scale}`,
    width: Math.round(art.width * scale),
    height: Math.round(art.height * scale),
    paint(pen) {
      pen.scale(scale, scale);
      art.paint(pen);
    },
  };
}

const tile = (width: number, height: number, felt: Felt): Art => ({
  key: `tile ${width} ${height}`,
  width,
  height,
  paint(pen) {
    fill(pen, rounded({ width, height }, 12), INK.bronze);
    fill(pen, rounded({ width, height }, 12, 2), felt.dark);
  },
});

function graph(points: readonly Pick<ChancePoint, 'at' | 'chance'>[], isWon: boolean, felt: Felt): Art {
  const size = { width: SHAPE.width - 16, height: SHAPE.height - 60 };
  const [left, right, top, bottom] = [14, size.width - 24, 22, size.height - 22];
  const span = Math.max(1, ...points.map(({ at }) => at));
  const spots = points.map(({ at, chance }) => ({
    x: Math.round(left + (at / span) * (right - left)),
    y: Math.round(bottom - chance * (bottom - top)),
  }));
  return {
    key: 'graph',
    isFleeting: true,
    ...size,
    colours: () => [shade(felt, 0.5), ...edges(felt.dark, INK.gold), ...edges(INK.line, INK.cream)],
    paint(pen) {
      const last = spots.at(-1);
      if (!last) return;
      const path = spots.map(({ x, y }) => `${x} ${y}`).join('L');
      fill(pen, `M${left} ${bottom}L${path}V${bottom}Z`, shade(felt, 0.5));
      stroke(pen, `M${left} ${top}H${right}M${left} ${bottom}H${right}`, shade(felt, 0.5), 2);
      stroke(pen, `M${path}`, INK.gold, 7);
      fill(pen, circle(last.x, last.y, 20), INK.cream);
      sign(pen, isWon ? 'crown' : 'cross', last.x, last.y, isWon ? 27 : 21, INK.line);
    },
  };
}

const token = (name: Token, size: number, felt: Felt): Art => ({
  key: `token ${name} ${size}`,
  width: size,
  height: size,
  paint(pen) {
    const middle = size / 2;
    if (name === 'empty') {
      stroke(pen, circle(middle, middle, middle - 3), shade(felt, 0.8), 4);
      return;
    }
    fill(pen, circle(middle, middle, middle), name === 'cross' ? INK.coral : INK.gold);
    sign(pen, name, middle, middle, size * (name === 'cross' ? 0.5 : 0.62), INK.line);
  },
});

function shapeStamps({ shape, cheer }: Keepsake, { felt }: Theme, labels: Labels): Stamp[] {
  const middle = SHAPE.x + SHAPE.width / 2;
  const { chance, tries, level } = labels.picture.posters;
  const caption = (text: string): Stamp =>
    line(text, middle, SHAPE.y + SHAPE.height - 34, SHAPE.width - 30, {
      font: 'label',
      cap: 23,
      ink: INK.cream,
    });
  if ('points' in shape)
    return [
      at(graph(shape.points, cheer !== undefined, felt), { x: SHAPE.x + 8, y: SHAPE.y + 6 }),
      caption(chance),
    ];
  const { tokens } = shape;
  const pitch = Math.floor((SHAPE.width - 40) / tokens.length);
  return [
    ...tokens.map((name, index) =>
      centred(
        token(name, pitch - 14, felt),
        middle + (index - (tokens.length - 1) / 2) * pitch,
        SHAPE.y + 98,
      ),
    ),
    caption(tokens.includes('star') ? level : tries),
  ];
}

function courtStamps({ kind, cheer }: Keepsake, { layout, style, felt }: Theme, labels: Labels): Stamp[] {
  const standing = (art: Art, x: number, foot: number): Stamp =>
    at(art, { x: Math.round(x - art.width / 2), y: foot - art.height });
  if (cheer) {
    const art = scaled(trophy(inCapitals(cheer, labels), layout.pack, style), ART.scale);
    return [standing(art, ART.middle, ART.foot)];
  }
  const ledge = tile(400, 20, felt);
  return [
    standing(bust({ kind, rank: 'Q', suit: 'H' }, 2.4), ART.middle, ART.foot - ledge.height),
    standing(ledge, ART.middle, ART.foot),
  ];
}

function figureStamps(figures: readonly Figure[], { felt }: Theme): Stamp[] {
  const pitch = (WIDTH - 2 * TILES.x + TILES.gap) / figures.length;
  const width = Math.round(pitch - TILES.gap);
  return figures.flatMap(({ value, label }, index) => {
    const x = Math.round(TILES.x + index * pitch);
    return [
      at(tile(width, TILES.height, felt), { x, y: TILES.y }),
      line(value, x + width / 2, TILES.y + 56, width - 24, { font: 'label', cap: 54, ink: INK.gold }),
      line(label, x + width / 2, TILES.y + 120, width - 20, { font: 'label', cap: 25, ink: INK.cream }),
    ];
  });
}

export function drawKeepsake(keepsake: Keepsake, labels: Labels): Drawing {
  const { kind, title, result, figures } = keepsake;
  const theme = themeOf(kind);
  const headline = { font: 'label', cap: 46, ink: INK.cream } as const;
  const stamps = [
    ...courtStamps(keepsake, theme, labels),
    line(result, SHAPE.x + SHAPE.width / 2, 122, SHAPE.width - 40, headline),
    at(tile(SHAPE.width, SHAPE.height, theme.felt), SHAPE),
    ...shapeStamps(keepsake, theme, labels),
    ...figureStamps(figures, theme),
  ];
  return drawPoster({ title, felt: theme.felt, height: HEIGHT }, stamps, labels);
}

/** What Share posts, on the game's own cloth. */
export const renderKeepsake = (keepsake: Keepsake, labels: Labels): Buffer =>
  themeOf(keepsake.kind).printer.print(drawKeepsake(keepsake, labels));
