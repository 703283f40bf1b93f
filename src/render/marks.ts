import {
  cardMoved,
  foundationFor,
  foundationShowing,
  type Move,
  originOf,
  type Place,
  type Source,
  type Step,
  type View,
} from '../engine/index.ts';
import { MARK_STYLES, type MarkKind } from './art/marks.ts';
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

function whence({ move }: Step, draws: number): string {
  if (move.type === 'draw') return draws > 1 ? `drew ${draws}` : 'drawn';
  const from = originOf(move);
  if (from === 'foundation') return 'taken back';
  return `from ${typeof from === 'number' ? from + 1 : from}`;
}

/** Follows each card through the press, so that its marks end up where it does. */
function pressMarks({ steps, automatic = [] }: Scene): Mark[] {
  type Note = Omit<Mark, 'spot'>;
  const arrivals = new Map<Spot, Note[][]>();
  const arrive = (spot: Spot, notes: Note[]): void => {
    arrivals.set(spot, [...(arrivals.get(spot) ?? []), notes]);
  };
  [...steps, ...automatic].forEach((step, at) => {
    const { move, foundation, refill } = step;
    const notes: Note[] =
      at === steps.length - 1 ? [{ kind: 'moved', words: whence(step, steps.length) }] : [];
    if (at >= steps.length) notes.push({ kind: 'automatic', words: 'auto' });
    const from = move.type === 'draw' ? 'stock' : spotOf(originOf(move), foundation);
    const to = move.type === 'draw' ? 'waste' : spotOf(move.to, foundation);
    arrive(to, [...(arrivals.get(from)?.pop() ?? []), ...notes]);
    if (refill) arrive(from, [{ kind: 'refill', words: 'refill' }]);
  });
  return [...arrivals].flatMap(([spot, cards]) => {
    const notes = cards.flat();
    const sent = notes.filter(({ kind }) => kind === 'automatic').length;
    const others = notes.filter(({ kind }) => kind !== 'automatic');
    if (sent > 0) others.push({ kind: 'automatic', words: sent > 1 ? `auto ×${sent}` : 'auto' });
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

function moveMarks(view: View, move: Move | undefined, kind: MarkKind, words: string): Mark[] {
  if (!move) return [];
  const [from, to] = endsOf(view, move);
  return [{ spot: from, kind, words }, ...(to === undefined ? [] : [{ spot: to, kind, words: 'to here' }])];
}

function selectionMarks({ view, selection }: Scene): Mark[] {
  if (!selection) return [];
  const { from } = selection;
  const destinations = selection.to.flatMap((to) => endsOf(view, { type: 'move', from, to })[1] ?? []);
  return [
    { spot: from, kind: 'selected', words: 'selected' },
    ...destinations.map((spot): Mark => ({ spot, kind: 'destination', words: 'here?' })),
  ];
}

const URGENCY = Object.keys(MARK_STYLES);

/** A scene's marks, most urgent first. */
export function marksOf(scene: Scene): Mark[] {
  const { view, hint, played } = scene;
  return [
    ...selectionMarks(scene),
    ...moveMarks(view, hint, 'hint', played ? 'wins' : 'hint'),
    ...moveMarks(view, played, 'played', 'played'),
    ...pressMarks(scene),
  ].sort((a, b) => URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind));
}
