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
export type Key = Source | 'draw' | 'skip' | 'undo' | 'hint' | 'all-home';

/** One game's table. Everything else about its picture follows from this and the game's rules. */
export interface Layout extends Size {
  readonly pack: Pack;
  readonly felt: Felt;
  /** Paints the bare table in the given cloth. */
  readonly paintTable: (pen: Pen, felt: Felt) => void;
  /** The centre of the name plate, which also announces a loss. No card may reach it. */
  readonly plate: Point;
  /** The centre of a win's trophy. */
  readonly victory: Point;
  /** The width of the panel on the left, which holds the stock and the top of the waste. */
  readonly wing: number;
  readonly foundation: (index: number) => Point;
  /** Slots for the last cards of a pile of `count`, as many as fit, the top card's last. */
  readonly spread: (source: Exclude<Source, 'waste'>, count: number) => Slot[];
  /** The centre of a tableau pile's number. */
  readonly number: (pile: number, count: number) => Point;
  /** Names, counts and each foundation's progress. */
  readonly captions: (view: View, labels: Labels['picture']['table']) => Stamp[];
  /** A short opening that leaves a good table to explain the game on. */
  readonly opening: { readonly deal: number; readonly moves: string };
  /** Four or five rows of up to three buttons, which is all that a small phone fits. A button never changes its place during a game. */
  readonly keys: readonly (readonly Key[])[];
}

const NARROW = [27, 22, 17];
const NARROWEST = 13;

/** Widths for as many of `count` covered cards as `room` holds, nearest the top first. The deepest give way. */
export function squeeze(count: number, room: number, full: number): number[] {
  const least = [full, ...NARROW].find((width) => count * width <= room) ?? NARROWEST;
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
