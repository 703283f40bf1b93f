import { type Card, rankAfter, rankOf, suitOf } from './cards.ts';
import type { Move } from './moves.ts';
import { mustPlay } from './play.ts';
import { foundationFor, isWon, pileAt, type Position, type Source, sourcesOf, topOf } from './position.ts';

/** The foundation moves that win on their own once the stock is gone, if there are any. */
export function finishingMoves(position: Position): Move[] | undefined {
  return position.stock.length === 0 ? finish(position, new Map()) : undefined;
}

/** With two decks it can matter which copy of a card goes home first. Where it does, the pile of that copy. */
type Firsts = ReadonlyMap<Card, Source>;

/**
 * Sends home all it can and, if that jams, starts again with a card in the jam going before its twin.
 * Trying both orders of every pair would take minutes on a tidy table with one card out of place.
 */
function finish(start: Position, firsts: Firsts): Move[] | undefined {
  const { end, moves, sentFrom } = sendHome(start, firsts);
  if (isWon(end)) return moves;

  const stuck = topsOf(end);
  const overtaken = stuck.filter(({ card }) => sentFrom.has(card) && !firsts.has(card));
  if (overtaken.length === 0) return undefined;
  // Every jam must be broken, so the one with the fewest ways out is enough to try.
  const ways = stuck
    .map(({ from }) => jamAround(end, firsts, from))
    .map((jam) => overtaken.filter(({ from }) => jam.has(from)))
    .reduce((fewest, each) => (each.length < fewest.length ? each : fewest));

  const settled = new Map(firsts);
  for (const { from, card } of ways) {
    const found = finish(start, new Map(settled).set(card, from));
    if (found) return found;
    settled.set(card, sentFrom.get(card) as Source);
  }
  return undefined;
}

interface Top {
  readonly from: Source;
  readonly card: Card;
}

function topsOf(position: Position): Top[] {
  return sourcesOf(position).flatMap((from) => {
    const card = topOf(position, from);
    return card ? { from, card } : [];
  });
}

/** The pile with the twin that this card must let go first, if there is one. */
function twinAhead(position: Position, firsts: Firsts, { from, card }: Top): Source | undefined {
  const first = firsts.get(card) ?? from;
  return first !== from && pileAt(position, first).includes(card) ? first : undefined;
}

function sendHome(start: Position, firsts: Firsts): { end: Position; moves: Move[]; sentFrom: Firsts } {
  const moves: Move[] = [];
  const sentFrom = new Map<Card, Source>();
  for (let end = start; ;) {
    const next = topsOf(end).find(
      (top) => foundationFor(end, top.card) >= 0 && twinAhead(end, firsts, top) === undefined,
    );
    if (!next) return { end, moves, sentFrom };
    const move: Move = { type: 'move', from: next.from, to: 'foundation' };
    moves.push(move);
    sentFrom.set(next.card, next.from);
    end = mustPlay(end, move).position;
  }
}

/** A stuck pile, the piles that hold what its top card waits for, and so on. */
function jamAround(position: Position, firsts: Firsts, pile: Source): Set<Source> {
  const jam = new Set([pile]);
  for (const from of jam) {
    const card = topOf(position, from) as Card;
    const twin = twinAhead(position, firsts, { from, card });
    const below: Card = `${rankAfter(rankOf(card), -1)}${suitOf(card)}`;
    const holders = sourcesOf(position).filter((each) => pileAt(position, each).includes(below));
    for (const awaited of twin === undefined ? holders : [twin]) jam.add(awaited);
  }
  return jam;
}
