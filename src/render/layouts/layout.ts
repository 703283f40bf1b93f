import type { Source, View } from '../../engine/index.ts';
import { type Cut, type Pack, STRIP_HEIGHT, WHOLE } from '../art/cards.ts';
import type { Felt } from '../art/inks.ts';
import { FRAME } from '../art/marks.ts';
import type { Labels } from '../labels.ts';
import type { Pen, Point, Size, Stamp } from '../raster/drawing.ts';

/** Where one card of a pile lies. */
export interface Slot extends Point {
  readonly cut: Cut;
}

/** What one of a board's buttons is for. */
export type Key = Source | 'draw' | 'skip' | 'undo' | 'redo' | 'hint' | 'all-home';

/** Of every table, and of the pages that take its place. A taller one would push the headline off a phone. */
export const SIZE: Size = { width: 990, height: 750 };

/** One game's table. Everything else about its picture follows from this and the game's rules. */
export interface Layout extends Size {
  readonly pack: Pack;
  readonly felt: Felt;
  /** Paints the bare table in the given cloth. */
  readonly paintTable: (pen: Pen, felt: Felt) => void;
  /** The centre of the name plate, which also announces a loss, and the room for it. No card may reach it. */
  readonly plate: Point & { readonly room: number };
  /** The centre of a win's trophy. */
  readonly victory: Point;
  readonly stock: Point;
  /** The waste's top card. The rest trail to its right, along the foot of the picture. */
  readonly waste: Point;
  readonly foundation: (index: number) => Point;
  /** Slots for a pile's last cards, as many as fit, the top card's last. An empty pile has one. */
  readonly spread: (view: View, source: Exclude<Source, 'waste'>) => Slot[];
  /** A tableau pile's number. */
  readonly number: (view: View, pile: number) => Stamp[];
  /** Names, counts and each foundation's progress. */
  readonly captions: (view: View, labels: Labels['picture']['table']) => Stamp[];
  /** A short opening that leaves a good table to explain the game on. */
  readonly opening: { readonly deal: number; readonly moves: string };
  /** The pad: four rows of three or four buttons, which lie as their piles do in the picture. */
  readonly keys: readonly (readonly Key[])[];
}

/** Few widths, so that few pictures of a card are kept. */
const NARROW = [36, 27, 20, 16];
const NARROWEST = 12;

/** Widths for as many of `count` covered cards as `room` holds, nearest the top first. The deepest give way. */
export function squeeze(count: number, room: number, full: number): number[] {
  const least = [full, ...NARROW].find((width) => width <= full && count * width <= room) ?? NARROWEST;
  const length = Math.min(count, Math.floor(room / least));
  const spare = room - length * least;
  return Array.from({ length }, (_, at) => ((at + 1) * (full - least) <= spare ? full : least));
}

/** Slots down from a point, `pitch` apart, with room above the top card for a mark's frame. */
export function fanDown({ x, y }: Point, count: number, pitch = STRIP_HEIGHT, top = WHOLE): Slot[] {
  return Array.from({ length: count }, (_, at): Slot => {
    if (at < count - 1) return { x, y: y + at * pitch, cut: { shape: 'strip', showing: pitch } };
    return { x, y: y + at * pitch + (at > 0 ? FRAME : 0), cut: top };
  });
}
