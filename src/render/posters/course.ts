import { INK, shade } from '../art/inks.ts';
import { type Lettering, write } from '../art/lettering.ts';
import { circle, fill, rounded, stroke } from '../art/shapes.ts';
import type { Labels } from '../labels.ts';
import { type Art, at, type Drawing, type Pen } from '../raster/drawing.ts';
import { edges } from '../raster/palette.ts';
import { ticksOf } from '../chances.ts';
import { drawPoster, NIGHT, printOnNight, WIDTH } from './poster.ts';

/** A rating after so many rated puzzles, from the first to the latest. There are two or more. */
export type Course = readonly (readonly [puzzles: number, rating: number])[];

const HEIGHT = 440;
const PANEL = { x: 28, y: 72, width: WIDTH - 56, height: HEIGHT - 100 };
const PLOT = { left: 112, right: PANEL.width - 160, top: 34, bottom: PANEL.height - 66 };
const TEXT: Lettering = { font: 'label', cap: 23, ink: INK.cream };

/** Round ratings, from under the lowest to over the highest, at most five. */
function rungsOf(ratings: readonly number[]): number[] {
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  for (let step = 50; ; step *= 2) {
    const first = Math.floor(lowest / step);
    const length = Math.floor(highest / step) + 2 - first;
    if (length <= 5) return Array.from({ length }, (_, rung) => (first + rung) * step);
  }
}

function paintCourse(pen: Pen, course: Course, labels: Labels): void {
  const { left, right, top, bottom } = PLOT;
  const [span = 1, now = 0] = course.at(-1) ?? [];
  const rungs = rungsOf(course.map(([, rating]) => rating));
  const [lowest, highest] = [Math.min(...rungs), Math.max(...rungs)];
  const across = (puzzles: number): number => Math.round(left + (puzzles / span) * (right - left));
  const up = (rating: number): number =>
    Math.round(bottom - ((rating - lowest) / (highest - lowest)) * (bottom - top));
  const path = course.map(([puzzles, rating]) => `${across(puzzles)} ${up(rating)}`).join('L');

  fill(pen, rounded({ width: PANEL.width, height: PANEL.height }, 10), NIGHT.dark);
  fill(pen, `M${left} ${bottom}L${path}V${bottom}Z`, shade(NIGHT, 0.5));
  for (const rung of rungs) {
    stroke(pen, `M${left} ${up(rung)}H${right}`, shade(NIGHT, 1), 2);
    write(pen, `${rung}`, left - 14, up(rung), { ...TEXT, align: 'right' });
  }
  for (const tick of ticksOf(span)) write(pen, `${tick}`, across(tick), bottom + 36, TEXT);
  const beside = { align: 'left', within: PANEL.width - right - 50 } as const;
  write(pen, labels.picture.course.puzzles, right + 42, bottom + 36, { ...TEXT, ...beside });
  stroke(pen, `M${path}`, INK.gold, 7);
  fill(pen, circle(right, up(now), 13), INK.cream);
  write(pen, `${now}`, right + 26, up(now), { ...TEXT, ...beside, cap: 34, ink: INK.gold });
}

export function drawCourse(course: Course, labels: Labels): Drawing {
  const graph: Art = {
    key: 'course',
    isFleeting: true,
    width: PANEL.width,
    height: PANEL.height,
    colours: () => [shade(NIGHT, 0.5), shade(NIGHT, 1), ...edges(NIGHT.dark, INK.gold, INK.cream)],
    paint: (pen) => paintCourse(pen, course, labels),
  };
  const poster = { title: labels.picture.course.title, felt: NIGHT, height: HEIGHT };
  return drawPoster(poster, [at(graph, PANEL)], labels);
}

export const renderCourse = (course: Course, labels: Labels): Buffer =>
  printOnNight(drawCourse(course, labels));
