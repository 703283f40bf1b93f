import type { SKRSContext2D } from '@napi-rs/canvas';

export type Pen = SKRSContext2D;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Box = Point & Size;

/** Something to paint once and stamp many times. */
export interface Art extends Size {
  /** Names the look within one game and deck. It holds any words, or else their language. */
  readonly key: string;
  /** Art that will not be wanted again is not kept. */
  readonly isFleeting?: boolean;
  /** How far the paint reaches outside the art's box. */
  readonly bleed?: number;
  /** The only colours of the palette that it may use. The fewer there are, the better it compresses. */
  readonly colours?: () => readonly string[];
  readonly paint: (pen: Pen) => void;
}

export interface Stamp extends Point {
  readonly art: Art;
  /** Only this many rows from the top need drawing, because later stamps cover the rest. */
  readonly rows?: number;
}

/** A picture as a list: an opaque backdrop that gives its size, then stamps from back to front. */
export interface Drawing {
  readonly backdrop: Art;
  readonly stamps: readonly Stamp[];
}

export const at = (art: Art, { x, y }: Point): Stamp => ({ art, x, y });

export function centred(art: Art, x: number, y: number): Stamp {
  return { art, x: Math.round(x - art.width / 2), y: Math.round(y - art.height / 2) };
}

/** Paints with the origin moved, and leaves the pen as it was. */
export function moved(pen: Pen, x: number, y: number, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  paint();
  pen.restore();
}
