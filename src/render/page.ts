import { INK, shade } from './art/inks.ts';
import { type Lettering, widthOf, write } from './art/lettering.ts';
import { plate } from './art/ornaments.ts';
import { fill, rounded, sign, stroke } from './art/shapes.ts';
import { inCapitals, type Labels } from './labels.ts';
import { type Art, at, type Drawing, moved, type Pen, type Stamp } from './raster/drawing.ts';
import type { Theme } from './theme.ts';

/** A sample of something on the page, painted about its left end, and what it means. */
export interface Meaning {
  readonly width: number;
  readonly paint: (pen: Pen) => void;
  readonly text: string;
}

interface Page {
  readonly title: string;
  readonly legend: readonly Meaning[];
  readonly lettering: Lettering;
  readonly stamps: readonly Stamp[];
}

const LEGEND = { top: 686, middle: 30, leastGap: 14 };

/** It holds no words, so every page in every language shares it. */
function paper({ layout, felt }: Theme): Art {
  const { width, height } = layout;
  return {
    key: 'paper',
    width,
    height,
    paint(pen) {
      fill(pen, rounded(layout, 0), shade(felt, 0.25));
      fill(pen, rounded({ width, height: 26 }, 0), felt.dark);
      stroke(pen, `M0 27H${width}`, INK.gold, 2);
      for (let x = 15; x < width; x += 40) sign(pen, 'D', x, 13, 14, INK.gold);
    },
  };
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** Evenly spaced along the foot. If the texts are too long, all are squeezed alike. */
function legendOf({ legend, lettering }: Page, { layout, felt }: Theme): Art {
  const size = { width: layout.width, height: layout.height - LEGEND.top };
  return {
    key: `legend ${legend.map(({ text }) => text).join()}`,
    ...size,
    paint(pen) {
      fill(pen, rounded(size, 0), felt.dark);
      const gaps = legend.length + 1;
      const room = size.width - sum(legend.map(({ width }) => width));
      const wanted = sum(legend.map(({ text }) => widthOf(pen, text, lettering)));
      const share = Math.min(1, (room - gaps * LEGEND.leastGap) / wanted);
      const gap = (room - wanted * share) / gaps;
      let x = gap;
      for (const { width, paint, text } of legend) {
        const within = widthOf(pen, text, lettering) * share;
        moved(pen, Math.round(x), LEGEND.middle, () => paint(pen));
        write(pen, text, x + width, LEGEND.middle, { ...lettering, align: 'left', within });
        x += width + within + gap;
      }
    },
  };
}

/** A picture that takes the table's place: its size and cloth, between a title and a legend. */
export function drawPage(page: Page, theme: Theme, labels: Labels): Drawing {
  const name = plate(inCapitals(page.title, labels));
  return {
    backdrop: paper(theme),
    stamps: [
      at(name, { x: (theme.layout.width - name.width) / 2, y: 5 }),
      at(legendOf(page, theme), { x: 0, y: LEGEND.top }),
      ...page.stamps,
    ],
  };
}
