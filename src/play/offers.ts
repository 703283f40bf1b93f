import { type CardMove, movesFrom, pileAt, type Source, type View } from '../engine/index.ts';

/** What a pile's button does: one move, a choice of moves, or with none, nothing. */
export function offerOf(view: View, from: Source): CardMove[] {
  const moves = movesFrom(view, from);
  const home = moves.filter(({ to }) => to === 'foundation');
  if (home.length > 0) return home;
  const isAlone = typeof from === 'number' && pileAt(view, from).length === 1;
  const builds = moves.flatMap((move) => {
    const pile = typeof move.to === 'number' ? pileAt(view, move.to) : undefined;
    // A card that is alone in its pile gains nothing by moving to another empty one.
    return pile && !(isAlone && pile.length === 0) ? [{ move, onto: pile.join() }] : [];
  });
  if (new Set(builds.map(({ onto }) => onto)).size > 1) return moves;
  return builds[0] ? [builds[0].move] : moves.filter(({ to }) => to === 'reserve');
}
