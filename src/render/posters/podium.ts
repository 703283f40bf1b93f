import { INK, shade } from '../art/inks.ts';
import { fill, mirrored, rounded, sign } from '../art/shapes.ts';
import type { Labels } from '../labels.ts';
import { type Art, at, centred, type Drawing, moved, type Stamp } from '../raster/drawing.ts';
import { bust, type Sitter } from './bust.ts';
import { drawPoster, line, NIGHT, printOnNight, WIDTH } from './poster.ts';

export interface PodiumStep {
  /** Gold is highest, and has laurels. */
  readonly place: 1 | 2 | 3;
  readonly sitter: Sitter;
  /** On the step's face, large and then small. */
  readonly heading: string;
  readonly detail: string;
}

export interface Podium {
  readonly title: string;
  /** One to three, from left to right. */
  readonly steps: readonly PodiumStep[];
}

const HEIGHT = 540;
const FLOOR = HEIGHT - 14;
const STEP = { width: 300, pitch: 312 };
const LOOKS = {
  1: { height: 190, metal: INK.gold, scale: 2 },
  2: { height: 160, metal: INK.silver, scale: 1.8 },
  3: { height: 136, metal: INK.amber, scale: 1.7 },
} as const;

function plinth(place: PodiumStep['place']): Art {
  const { height, metal } = LOOKS[place];
  const { width } = STEP;
  return {
    key: `plinth ${place}`,
    width,
    height,
    paint(pen) {
      fill(pen, rounded({ x: 10, width: width - 20, height }, 0), metal);
      fill(pen, rounded({ x: 14, width: width - 28, height }, 0), NIGHT.dark);
      fill(pen, rounded({ width, height: 16 }, 4), metal);
      fill(pen, rounded({ x: 14, y: 16, width: width - 28, height: 6 }, 0), shade(NIGHT, 0.5));
      if (place === 1) sign(pen, 'crown', width / 2, height - 30, 38, metal);
    },
  };
}

const laurels: Art = {
  key: 'laurels',
  width: STEP.width,
  height: 270,
  paint(pen) {
    pen.translate(STEP.width / 2, 140);
    mirrored(pen, () => {
      for (let leaf = 0; leaf < 7; leaf++) {
        const angle = 0.65 - leaf * 0.25;
        moved(pen, 120 * Math.cos(angle), 120 * Math.sin(angle), () => {
          pen.rotate(angle);
          sign(pen, 'leaf', 10, 0, 36, INK.gold, 0.6);
          sign(pen, 'leaf', -9, 0, 32, INK.paleGold, -0.6);
        });
      }
      sign(pen, 'sparkle', 118, -116, 24, INK.paleGold);
    });
  },
};

export function drawPodium({ title, steps }: Podium, labels: Labels): Drawing {
  const stamps = steps.flatMap(({ place, sitter, heading, detail }, index): Stamp[] => {
    const { height, metal, scale } = LOOKS[place];
    const [x, top] = [WIDTH / 2 + (index - (steps.length - 1) / 2) * STEP.pitch, FLOOR - height];
    const figure = bust(sitter, scale);
    const room = STEP.width - 44;
    return [
      ...(place === 1 ? [centred(laurels, x, top - laurels.height / 2)] : []),
      at(figure, { x: Math.round(x - figure.width / 2), y: top - figure.height }),
      at(plinth(place), { x: x - STEP.width / 2, y: top }),
      line(heading, x, top + 56, room, { font: 'title', cap: 32, ink: metal }),
      line(detail, x, top + 106, room, { font: 'label', cap: 26, ink: INK.cream }),
    ];
  });
  return drawPoster({ title, felt: NIGHT, height: HEIGHT }, stamps, labels);
}

/** The court on pedestals: for champions, or a race's first three. */
export const renderPodium = (podium: Podium, labels: Labels): Buffer =>
  printOnNight(drawPodium(podium, labels));
