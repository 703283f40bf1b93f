import {
  type Card,
  type CardMove,
  cardMoved,
  goesHome,
  type Move,
  originOf,
  placeKey,
  type Step,
  type Table,
  topOf,
} from '../../../engine/index.ts';
import type { Shortcut } from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import type { Voice } from '../../kit/voice.ts';

function cardMoveText(
  { words: { moves }, nameOf, ontoName }: Voice,
  move: CardMove,
  moved: Card,
  onto?: Card,
): string {
  const card = nameOf(moved);
  if (typeof move.to !== 'number') return (move.to === 'reserve' ? moves.toReserve : moves.home)({ card });
  const isBack = move.type === 'take-back';
  return onto
    ? (isBack ? moves.backOnto : moves.onto)({ card, onto: ontoName(onto) })
    : (isBack ? moves.backToSpace : moves.toSpace)({ card, pile: move.to + 1 });
}

/** A legal move that is about to be made: `7♥ to 8♠`. */
export function moveText(voice: Voice, table: Table, move: Move): string {
  if (move.type === 'draw') return voice.words.moves.draw;
  const onto = typeof move.to === 'number' ? topOf(table, move.to) : undefined;
  return cardMoveText(voice, move, cardMoved(table, move) as Card, onto);
}

/** Tells twins apart: `From pile 1 to pile 4`. */
export const routeText = (words: Words, move: CardMove): string =>
  words.moves.route({ from: placeKey(originOf(move)), to: placeKey(move.to) });

export const stepText = (voice: Voice, { move, card, onto }: Pick<Step, 'move' | 'card' | 'onto'>): string =>
  move.type === 'draw'
    ? voice.words.moves.drew({ count: 1, card: voice.nameOf(card) })
    : cardMoveText(voice, move, card, onto);

/** More cards than this that go home together are counted, not named. */
const MOST_NAMED = 3;
const MOST_MOVES_TOLD = 4;

const named = ({ words, nameOf }: Voice, steps: readonly { card: Card }[]): string =>
  words.series(steps.map(({ card }) => nameOf(card)));

/** `onto` is a card, or else the number of an empty pile. */
function runText(
  { words, nameOf, ontoName, isSpoken }: Voice,
  run: readonly Card[],
  onto: Card | number,
): string {
  const cards = isSpoken ? words.series(run.map(nameOf)) : run.map(nameOf).join(' ');
  return typeof onto === 'number'
    ? words.shortcuts.runToSpace({ cards, pile: onto + 1 })
    : words.shortcuts.run({ cards, onto: ontoName(onto) });
}

/** A long series, by what it came to: the run that it moved, if that is all, or else its last move. */
function longSeriesText(voice: Voice, steps: readonly Step[], last: Step): string {
  const placeOf = ({ move }: Step): unknown => move.type !== 'draw' && move.to;
  const pile = placeOf(last);
  const landings = steps.filter(({ card }, at) => steps.findLastIndex((step) => step.card === card) === at);
  const count = steps.length;
  if (typeof pile !== 'number' || landings.some((step) => placeOf(step) !== pile))
    return voice.words.moves.endedWith({ count, move: stepText(voice, last) });
  const cards = landings.map(({ card }) => card);
  return voice.words.moves.ran({ count, run: runText(voice, cards, landings[0]?.onto ?? pile) });
}

function chosenText(voice: Voice, steps: readonly Step[], last: Step): string {
  const { words, nameOf } = voice;
  const { moves } = words;
  const count = steps.length;
  if (steps.every(({ move }) => move.type === 'draw')) return moves.drew({ count, card: nameOf(last.card) });
  if (count > 1 && steps.every(({ move }) => goesHome(move)))
    return count > MOST_NAMED
      ? moves.manyWentHome({ count })
      : moves.namedWentHome({ cards: named(voice, steps) });
  if (count > MOST_MOVES_TOLD) return longSeriesText(voice, steps, last);
  return words.series(steps.map((step) => stepText(voice, step)));
}

/** A whole press: `7♥ to 8♠, then A♦, 2♦ went home`. */
export function pressText(
  voice: Voice,
  steps: readonly Step[],
  automatic: readonly Step[],
): string | undefined {
  const { moves } = voice.words;
  const last = steps.at(-1);
  if (!last) return undefined;
  let press = chosenText(voice, steps, last);
  if (last.refill) press = moves.refilled({ press, card: voice.nameOf(last.refill) });
  if (automatic.length > MOST_NAMED) return moves.thenManyWentHome({ press, count: automatic.length });
  return automatic.length > 0 ? moves.thenNamedWentHome({ press, cards: named(voice, automatic) }) : press;
}

/** What a shortcut achieves. */
export function aimText(voice: Voice, shortcut: Shortcut): string {
  const { words, nameOf } = voice;
  const { shortcuts } = words;
  switch (shortcut.kind) {
    case 'all-home':
      return shortcuts.allHome({ count: shortcut.moves.length });
    case 'run': {
      const { cards, onto, to } = shortcut;
      const isLong = voice.isSpoken && cards.length > MOST_NAMED;
      return isLong
        ? shortcuts.longRun({ count: cards.length, from: shortcut.from + 1, to: to + 1 })
        : runText(voice, cards, onto ?? to);
    }
    case 'card-home':
      return shortcuts.cardHome({ card: nameOf(shortcut.card) });
    case 'play-waste':
      return shortcuts.playWaste({ card: nameOf(shortcut.card) });
    case 'empty-pile':
      return shortcuts.emptyPile({ pile: shortcut.pile + 1 });
  }
}

/** The moves that a shortcut makes, or as many as fit in `room` characters. */
export function seriesText(voice: Voice, { kind, steps }: Shortcut, room: number): string {
  const { words } = voice;
  const told = steps.map((step) => (kind === 'all-home' ? voice.nameOf(step.card) : stepText(voice, step)));
  let text = words.series(told);
  for (let shown = told.length - 1; text.length > room && shown > 0; shown--)
    text = words.shortcuts.andMore({ moves: words.series(told.slice(0, shown)), count: told.length - shown });
  return text;
}
