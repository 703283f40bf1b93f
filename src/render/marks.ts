import {
  cardMoved,
  foundationFor,
  foundationShowing,
  type Move,
  originOf,
  type Place,
  placeKey,
  pileAt,
  type Source,
  type View,
} from '../engine/index.ts';
import { MARK_STYLES, type MarkKind } from './art/marks.ts';
import type { Labels } from './labels.ts';
import type { Scene } from './scene.ts';

/** Somewhere a mark can go. Unlike the engine's places, it tells foundations apart. */
export type Spot = Source | 'stock' | `foundation ${number}`;

export interface Mark {
  readonly spot: Spot;
  readonly kind: MarkKind;
  readonly words: string;
  /** How many of the spot's top cards the player moved there. */
  readonly cards?: number;
}

const spotOf = (place: Place, foundation = -1): Spot =>
  place === 'foundation' ? `foundation ${foundation}` : place;

type Tags = Labels['picture']['marks'];

/** What a press did to one card. */
interface Journey {
  /** Where it lay before the player moved it. */
  readonly from?: Place | 'stock';
  readonly isAutomatic?: boolean;
  readonly isRefill?: boolean;
}

/** Follows each card through the press, and lists the ones that lie on each spot after it. */
function arrivalsOf({ steps, automatic = [] }: Scene): Map<Spot, Journey[]> {
  const arrivals = new Map<Spot, Journey[]>();
  const arrive = (spot: Spot, journey: Journey): void => {
    arrivals.set(spot, [...(arrivals.get(spot) ?? []), journey]);
  };
  [...steps, ...automatic].forEach(({ move, foundation, refill }, at) => {
    const origin = move.type === 'draw' ? 'stock' : originOf(move);
    const from = origin === 'stock' ? origin : spotOf(origin, foundation);
    const to = move.type === 'draw' ? 'waste' : spotOf(move.to, foundation);
    const soFar = arrivals.get(from)?.pop();
    arrive(to, at < steps.length ? { from: origin, ...soFar } : { ...soFar, isAutomatic: true });
    if (refill) arrive(from, { isRefill: true });
  });
  return arrivals;
}

function whence(spot: Spot, origins: readonly (Place | 'stock')[], tags: Tags): string {
  const [from] = origins;
  const count = origins.length;
  if (from === undefined || origins.some((each) => each !== from)) return tags.several({ count });
  if (from === 'stock') return tags.drawn({ count });
  if (from === spot || (from === 'foundation' && `${spot}`.startsWith(from))) return tags.putBack({ count });
  if (count === 1) return tags.from({ place: placeKey(from) });
  return typeof from === 'number' ? tags.severalFrom({ count, pile: from + 1 }) : tags.several({ count });
}

/** A card is marked where it ends up and by where it began, whatever way it took. */
function pressMarks(scene: Scene, tags: Tags): Mark[] {
  const marks: Mark[] = [];
  for (const [spot, journeys] of arrivalsOf(scene)) {
    const origins = journeys.flatMap(({ from }) => from ?? []);
    const sent = journeys.filter(({ isAutomatic }) => isAutomatic).length;
    if (origins.length > 0)
      marks.push({ spot, kind: 'moved', words: whence(spot, origins, tags), cards: origins.length });
    if (journeys.some(({ isRefill }) => isRefill)) marks.push({ spot, kind: 'refill', words: tags.refill });
    if (sent > 0) marks.push({ spot, kind: 'automatic', words: tags.automatic({ count: sent }) });
  }
  return marks;
}

/** Where a move that has not been made starts, and where it ends unless it is a draw. */
function endsOf(view: View, move: Move): [Spot, Spot?] {
  if (move.type === 'draw') return ['stock'];
  const card = cardMoved(view, move);
  return [
    spotOf(originOf(move), card && foundationShowing(view, card)),
    spotOf(move.to, card && foundationFor(view, card)),
  ];
}

function moveMarks(view: View, move: Move | undefined, kind: MarkKind, words: string, tags: Tags): Mark[] {
  if (!move) return [];
  const [from, to] = endsOf(view, move);
  if (to === undefined) return [{ spot: from, kind, words }];
  return [
    { spot: from, kind, words },
    { spot: to, kind, words: landing(from, to, tags) },
  ];
}

/** The waste and the reserve share a wing and look alike, so a move names them. */
function landing(from: Spot, to: Spot, tags: Tags): string {
  if (from === 'waste' || from === 'reserve') return tags.from({ place: from });
  return to === 'reserve' ? tags.toReserve : tags.toHere;
}

function adviceOf({ played, better, isProven }: Scene, tags: Tags): string {
  if (!played && !better) return tags.hint;
  return isProven ? tags.wins : tags.better;
}

/** Only a top card has room for a tag. */
function goalMarks({ view, goal }: Scene, tags: Tags): Mark[] {
  if (!goal) return [];
  const { pile: spot, depth } = goal;
  const { length } = pileAt(view, spot);
  if (depth === undefined) return length > 0 ? [{ spot, kind: 'goal', words: tags.clear }] : [];
  return depth === length - 1 ? [{ spot, kind: 'goal', words: tags.goal }] : [];
}

function selectionMarks({ view, selection }: Scene, tags: Tags): Mark[] {
  if (!selection) return [];
  const { from } = selection;
  const destinations = selection.to.flatMap((to) => endsOf(view, { type: 'move', from, to })[1] ?? []);
  return [
    { spot: from, kind: 'selected', words: tags.selected },
    ...destinations.map((spot): Mark => ({ spot, kind: 'destination', words: tags.destination })),
  ];
}

const URGENCY = Object.keys(MARK_STYLES);

/** A scene's marks, most urgent first. */
export function marksOf(scene: Scene, { picture: { marks: tags } }: Labels): Mark[] {
  const { view, hint, played } = scene;
  return [
    ...selectionMarks(scene, tags),
    ...moveMarks(view, hint, 'hint', adviceOf(scene, tags), tags),
    ...moveMarks(view, played, 'played', tags.played, tags),
    ...goalMarks(scene, tags),
    ...pressMarks(scene, tags),
  ].sort((a, b) => URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind));
}
