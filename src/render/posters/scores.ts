import { INK, shade } from '../art/inks.ts';
import { fill, rounded } from '../art/shapes.ts';
import type { Labels } from '../labels.ts';
import { type Art, at, type Drawing, type Stamp } from '../raster/drawing.ts';
import { bust, type Sitter } from './bust.ts';
import { drawPoster, line, NIGHT, printOnNight, WIDTH } from './poster.ts';

export interface ScoreBar {
  readonly label: string;
  readonly count: number;
  /** Those who solved or won. */
  readonly isWin: boolean;
}

export interface ScoreChart {
  readonly name: string;
  readonly sitter: Sitter;
  /** The best first. */
  readonly bars: readonly ScoreBar[];
}

export interface Scores {
  readonly title: string;
  /** One to three. */
  readonly charts: readonly ScoreChart[];
}

const TOP = 66;
const PANEL = { x: 28, width: WIDTH - 56, gap: 10 };
const BARS = { left: 250, right: WIDTH - 44 };
/** Under the bars for their labels, and over the tallest for its count. */
const [FOOT, HEAD] = [50, 48];
const LEAST_BAR = 6;

const panel = (height: number): Art => ({
  key: `score panel ${height}`,
  width: PANEL.width,
  height,
  paint(pen) {
    fill(pen, rounded({ width: PANEL.width, height }, 10), NIGHT.dark);
    const floor = { x: 10, y: height - FOOT, width: PANEL.width - 20, height: 2 };
    fill(pen, rounded(floor, 0), shade(NIGHT, 1));
  },
});

function bar(width: number, height: number, ink: string): Art {
  const paint: Art['paint'] = (pen) => fill(pen, rounded({ width, height: height + 6 }, 6), ink);
  return { key: 'bar', isFleeting: true, width, height, paint };
}

function chartStamps(
  { name, sitter, bars }: ScoreChart,
  top: number,
  height: number,
  labels: Labels,
): Stamp[] {
  const floor = top + height - FOOT;
  const figure = bust(sitter, height > 200 ? 1.6 : 1);
  const middle = (PANEL.x + BARS.left) / 2;
  const pitch = (BARS.right - BARS.left) / bars.length;
  const width = Math.round(pitch * 0.7);
  const most = Math.max(...bars.map(({ count }) => count));
  const columns = bars.flatMap(({ label, count, isWin }, index): Stamp[] => {
    const x = Math.round(BARS.left + (index + 0.5) * pitch);
    const ink = isWin ? INK.gold : INK.sky;
    const under = line(label, x, floor + 26, Math.floor(pitch) - 6, {
      font: 'label',
      cap: 23,
      ink: INK.cream,
    });
    if (count === 0) return [under];
    const tall = Math.max(LEAST_BAR, Math.round(((height - FOOT - HEAD) * count) / most));
    const figures = labels.picture.posters.count({ count });
    return [
      under,
      at(bar(width, tall, ink), { x: x - Math.floor(width / 2), y: floor - tall }),
      line(figures, x, floor - tall - 22, Math.floor(pitch), { font: 'label', cap: 27, ink }),
    ];
  });
  return [
    at(panel(height), { x: PANEL.x, y: top }),
    at(figure, { x: Math.round(middle - figure.width / 2), y: floor - figure.height }),
    line(name, middle, floor + 26, 196, { font: 'title', cap: 25, ink: INK.gold }),
    ...columns,
  ];
}

export function drawScores({ title, charts }: Scores, labels: Labels): Drawing {
  const each = charts.length === 1 ? 300 : 190;
  const stamps = charts.flatMap((chart, index) =>
    chartStamps(chart, TOP + index * (each + PANEL.gap), each, labels),
  );
  const height = TOP + charts.length * (each + PANEL.gap) + 18;
  return drawPoster({ title, felt: NIGHT, height }, stamps, labels);
}

/** How a day's scores fell. Each daily has a scale of its own, so three players read as well as three thousand. */
export const renderScores = (scores: Scores, labels: Labels): Buffer =>
  printOnNight(drawScores(scores, labels));
