/** Opacity is kept in thirds. Finer steps make edges hardly smoother and files much larger. */
export const OPAQUE = 3;

const UNKNOWN = -1;

const channels = (rgb: number): number[] => [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
const parse = (colour: string): number => Number.parseInt(colour.slice(1), 16);

function between(from: number, to: number, share: number): number {
  const end = channels(to);
  return channels(from).reduce(
    (rgb, start, at) => (rgb << 8) | Math.round(start + ((end[at] ?? 0) - start) * share),
    0,
  );
}

/** The `#rrggbb` colour that lies `share` of the way from one to another. */
export function mix(from: string, to: string, share: number): string {
  return `#${between(parse(from), parse(to), share).toString(16).padStart(6, '0')}`;
}

/** Two colours and `shades` evenly spaced between them. */
export function ramp(from: string, to: string, shades: number): string[] {
  return Array.from({ length: shades + 2 }, (_, step) => mix(from, to, step / (shades + 1)));
}

/** The colours that smooth edges are made of, where each of `inks` meets `ground`. */
export function edges(ground: string, ...inks: string[]): string[] {
  return inks.flatMap((ink) => ramp(ground, ink, OPAQUE - 1));
}

function search(colours: readonly number[], rgb: number): number {
  let best = 0;
  let least = Infinity;
  for (let index = 0; index < colours.length; index++) {
    const colour = colours[index] ?? 0;
    const red = (colour >> 16) - (rgb >> 16);
    const green = ((colour >> 8) & 255) - ((rgb >> 8) & 255);
    const blue = (colour & 255) - (rgb & 255);
    const distance = 3 * red * red + 4 * green * green + 2 * blue * blue;
    if (distance < least) {
      least = distance;
      best = index;
    }
  }
  return best;
}

/** Up to 256 fixed colours, and the arithmetic of painting with their indices. */
export class Palette {
  /** Red, green and blue of each colour, as a PNG lists them. */
  readonly bytes: Buffer;
  readonly #colours: number[];
  readonly #nearest = new Map<number, number>();
  readonly #blends = new Int16Array(256 * OPAQUE * 256).fill(UNKNOWN);

  constructor(colours: readonly string[]) {
    this.#colours = [...new Set(colours.map(parse))];
    if (this.#colours.length > 256) {
      throw new RangeError(`A palette holds 256 colours, not ${this.#colours.length}.`);
    }
    this.bytes = Buffer.from(this.#colours.flatMap(channels));
  }

  nearest(rgb: number): number {
    let index = this.#nearest.get(rgb);
    if (index === undefined) this.#nearest.set(rgb, (index = search(this.#colours, rgb)));
    return index;
  }

  /** Like `nearest`, but choosing only among some of the palette's colours. */
  nearestAmong(colours: readonly string[]): (rgb: number) => number {
    const few = [...new Set(colours)].map(parse);
    return (rgb) => this.nearest(few[search(few, rgb)] ?? 0);
  }

  /** The index that results from laying a glaze (`index * OPAQUE + opacity`) over another index. */
  blend(glaze: number, under: number): number {
    const slot = glaze * 256 + under;
    const known = this.#blends[slot] ?? UNKNOWN;
    if (known !== UNKNOWN) return known;
    const over = this.#colours[Math.floor(glaze / OPAQUE)] ?? 0;
    const index = this.nearest(between(this.#colours[under] ?? 0, over, (glaze % OPAQUE) / OPAQUE));
    this.#blends[slot] = index;
    return index;
  }
}
