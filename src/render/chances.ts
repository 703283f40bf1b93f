import type { GameKind } from '../engine/index.ts';
import { INK, shade } from './art/inks.ts';
import { caption, type Lettering, write } from './art/lettering.ts';
import { circle, fill, rounded, sign, stroke } from './art/shapes.ts';
import type { Labels } from './labels.ts';
import { drawPage, type Meaning } from './page.ts';
import {
  type Art,
  at,
  centred,
  type Drawing,
  moved,
  type Pen,
  type Point,
  type Stamp,
} from './raster/drawing.ts';
import { edges } from './raster/palette.ts';
import type { Deck } from './scene.ts';
import { type Theme, themeOf } from './theme.ts';

export interface ChancePoint {
  /** Moves made. */
  readonly at: number;
  /** From 0 to 1. */
  readonly chance: number;
  /** What caused the change that led here. What the player did not choose is drawn as luck. */
  readonly by: 'deal' | 'cards' | 'player' | 'autoplay';
}

/** A finished game's chance through time. It holds no card or move, so it gives no deal away. */
export interface Chances {
  readonly kind: GameKind;
  readonly deck?: Deck;
  /** In the order of the game. */
  readonly points: readonly ChancePoint[];
  /** The `at` of up to three mistakes, numbered in this order. */
  readonly mistakes: readonly number[];
  readonly moves: number;
  readonly won: boolean;
}

type Words = Labels['picture']['chances'];

const PLOT = { left: 104, right: 950, top: 178, bottom: 606 };
/** The part of the picture that differs from game to game. */
const GRAPH = { x: 0, y: 104, width: 990, height: 568 };
const PIN = { y: 132, radius: 23 };
const TEXT: Lettering = { font: 'label', cap: 25, ink: INK.cream };

/** The two differ in width and dash as well as in colour. */
function paintChange(pen: Pen, by: ChancePoint['by'], path: string): void {
  pen.lineCap = by === 'player' ? 'round' : 'butt';
  if (by === 'player') stroke(pen, path, INK.gold, 11);
  else stroke(pen, path, INK.sky, 5, [10, 5]);
}

function paintPin(pen: Pen, number: number, x: number, y: number): void {
  fill(pen, circle(x, y, PIN.radius), INK.coral);
  write(pen, `${number}`, x, y, { font: 'index', cap: 27, ink: INK.line });
}

const heightOf = (chance: number): number => Math.round(PLOT.bottom - chance * (PLOT.bottom - PLOT.top));

const SHARES = [0, 0.25, 0.5, 0.75, 1];

function legendOf(words: Words, hasMistakes: boolean): Meaning[] {
  const width = 66;
  const mistake: Meaning = { width, text: words.mistake, paint: (pen) => paintPin(pen, 1, 32, 0) };
  return [
    { width, text: words.cards, paint: (pen) => paintChange(pen, 'cards', 'M0 0H55') },
    { width, text: words.player, paint: (pen) => paintChange(pen, 'player', 'M5 0H50') },
    ...(hasMistakes ? [mistake] : []),
  ];
}

function axisStamps(words: Words, width: number): Stamp[] {
  const room = PLOT.left - 18;
  const marks = SHARES.map((share) =>
    centred(
      caption(words.percent({ share }), room, { ...TEXT, align: 'right' }),
      5 + room / 2,
      heightOf(share),
    ),
  );
  return [centred(caption(words.axis, width - 28, { ...TEXT, ink: INK.paleGold }), width / 2, 78), ...marks];
}

/** Round numbers from 0 up to a count, at most six. */
export function ticksOf(count: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, count / 5)));
  const step = power * ([1, 2, 5].find((each) => count / (each * power) < 6) ?? 10);
  return Array.from({ length: Math.floor(count / step) + 1 }, (_, tick) => tick * step);
}

/** Places for pins that want to stand at `wishes`, pushed apart so that none hides another. */
export function pinsAt(wishes: readonly number[]): number[] {
  const apart = 2 * PIN.radius + 4;
  const order = [...wishes.entries()].sort(([, a], [, b]) => a - b);
  const places = [...wishes];
  let last = -Infinity;
  order.forEach(([index, wish], rank) => {
    last = Math.min(Math.max(wish, last + apart), PLOT.right - (order.length - 1 - rank) * apart);
    places[index] = last;
  });
  return places;
}

/** The line's height at `x`, or its nearer end's. */
function lineAt(line: readonly Point[], x: number): number {
  const after = line.find((point) => point.x >= x) ?? line.at(-1);
  const before = line.findLast((point) => point.x < x) ?? after;
  if (!after || !before) return PLOT.bottom;
  return after === before
    ? after.y
    : before.y + ((after.y - before.y) * (x - before.x)) / (after.x - before.x);
}

function paintGraph(
  pen: Pen,
  { points, mistakes, moves, won }: Chances,
  words: Words,
  { felt }: Theme,
): void {
  const { left, right, top, bottom } = PLOT;
  const span = Math.max(1, moves, ...points.map(({ at }) => at));
  const across = (at: number): number => Math.round(left + (at / span) * (right - left));
  const line = points.map(({ at, chance, by }) => ({
    x: across(at),
    y: heightOf(chance),
    by: by === 'player' ? by : 'cards',
  }));
  const [first, last] = [line[0], line.at(-1)];

  fill(pen, rounded({ x: left, y: top, width: right - left, height: bottom - top }, 0), felt.dark);
  if (first && last) {
    const outline = line.map(({ x, y }) => `L${x} ${y}`).join('');
    fill(pen, `M${first.x} ${bottom}${outline}L${last.x} ${bottom}Z`, shade(felt, 0.5));
  }
  for (const share of SHARES) stroke(pen, `M${left} ${heightOf(share)}H${right}`, shade(felt, 0.8), 2);
  for (const tick of ticksOf(span)) {
    stroke(pen, `M${across(tick)} ${bottom}v12`, INK.cream, 2);
    write(pen, `${tick}`, across(tick), bottom + 38, TEXT);
  }
  write(pen, words.moves, left + 18, bottom + 38, { ...TEXT, align: 'left', within: 92 });

  const spots = mistakes.map(across).map((x) => ({ x, y: lineAt(line, x) }));
  const pins = pinsAt(spots.map(({ x }) => x));
  spots.forEach(({ x, y }, index) =>
    stroke(pen, `M${pins[index] ?? x} ${PIN.y}L${x} ${PLOT.top}V${y}`, INK.coral, 3),
  );
  for (const cause of ['cards', 'player'] as const) {
    const changes = line.map(({ x, y, by }, index) => `${by === cause && index > 0 ? 'L' : 'M'}${x} ${y}`);
    if (first) paintChange(pen, cause, changes.join(''));
  }
  if (first) fill(pen, circle(first.x, first.y, 10), INK.cream);
  if (last) {
    fill(pen, circle(last.x, last.y, 21), INK.cream);
    sign(pen, won ? 'crown' : 'cross', last.x, last.y, won ? 28 : 22, INK.line);
  }
  spots.forEach(({ x, y }, index) => {
    fill(pen, circle(x, y, 12), INK.line);
    fill(pen, circle(x, y, 9), INK.coral);
    paintPin(pen, index + 1, pins[index] ?? x, PIN.y);
  });
}

export function drawChances(chances: Chances, labels: Labels): Drawing {
  const odd = chances.points.find(({ at, chance }) => !(at >= 0 && chance >= 0 && chance <= 1));
  if (odd) throw new RangeError(`A chance of ${odd.chance} after ${odd.at} moves cannot be drawn.`);
  const theme = themeOf(chances.kind, chances.deck);
  const { felt, layout } = theme;
  const words = labels.picture.chances;
  const graph: Art = {
    key: 'graph',
    isFleeting: true,
    width: GRAPH.width,
    height: GRAPH.height,
    colours: () => [
      felt.dark,
      shade(felt, 0.5),
      shade(felt, 0.8),
      ...edges(INK.line, INK.gold, INK.sky, INK.coral, INK.cream),
    ],
    paint: (pen) => moved(pen, -GRAPH.x, -GRAPH.y, () => paintGraph(pen, chances, words, theme)),
  };
  const legend = legendOf(words, chances.mistakes.length > 0);
  const stamps = [...axisStamps(words, layout.width), at(graph, GRAPH)];
  return drawPage({ title: words.title, legend, lettering: TEXT, stamps }, theme, labels);
}

/** A review's graph, as large as the game's table. */
export function renderChances(chances: Chances, labels: Labels): Buffer {
  return themeOf(chances.kind, chances.deck).printer.print(drawChances(chances, labels));
}
