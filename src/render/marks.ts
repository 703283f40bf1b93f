import {
  cardMoved,
  foundationFor,
  foundationShowing,
  type Move,
  originOf,
  type Place,
  placeKey,
  type Source,
  type Step,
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
}

const spotOf = (place: Place, foundation = -1): Spot =>
  place === 'foundation' ? `foundation ${foundation}` : place;

type Tags = Labels['picture']['marks'];

function whence({ move }: Step, count: number, tags: Tags): string {
  return move.type === 'draw' ? tags.drawn({ count }) : tags.from({ place: placeKey(originOf(move)) });
}

/** Follows each card through the press, so that its marks end up where it does. */
function pressMarks({ steps, automatic = [] }: Scene, tags: Tags): Mark[] {
  type Note = Omit<Mark, 'spot'>;
  const arrivals = new Map<Spot, Note[][]>();
  const arrive = (spot: Spot, notes: Note[]): void => {
    arrivals.set(spot, [...(arrivals.get(spot) ?? []), notes]);
  };
  [...steps, ...automatic].forEach((step, at) => {
    const { move, foundation, refill } = step;
    const notes: Note[] =
      at === steps.length - 1 ? [{ kind: 'moved', words: whence(step, steps.length, tags) }] : [];
    if (at >= steps.length) notes.push({ kind: 'automatic', words: '' });
    const from = move.type === 'draw' ? 'stock' : spotOf(originOf(move), foundation);
    const to = move.type === 'draw' ? 'waste' : spotOf(move.to, foundation);
    arrive(to, [...(arrivals.get(from)?.pop() ?? []), ...notes]);
    if (refill) arrive(from, [{ kind: 'refill', words: tags.refill }]);
  });
  return [...arrivals].flatMap(([spot, cards]) => {
    const notes = cards.flat();
    const sent = notes.filter(({ kind }) => kind === 'automatic').length;
    const others = notes.filter(({ kind }) => kind !== 'automatic');
    if (sent > 0) others.push({ kind: 'automatic', words: tags.automatic({ count: sent }) });
    return others.map((note) => ({ spot, ...note }));
  });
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
  return [{ spot: from, kind, words }, ...(to === undefined ? [] : [{ spot: to, kind, words: tags.toHere }])];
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
    ...moveMarks(view, hint, 'hint', played ? tags.wins : tags.hint, tags),
    ...moveMarks(view, played, 'played', tags.played, tags),
    ...pressMarks(scene, tags),
  ].sort((a, b) => URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind));
}
