import {
  type CardMove,
  goesHome,
  lastMoment,
  movesFrom,
  pileAt,
  RULES,
  type Source,
  type View,
  viewOf,
} from '../engine/index.ts';
import { deservesNudge } from '../solver/index.ts';
import { type Game, sinceLastCard } from './game.ts';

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

/** How many cards a player sends home in a row before eager autoplay is suggested. */
const SEVERAL = 3;

/** Only in a game with take-backs, where a card that went too early can come down again. */
export function suggestsEager({ history: { start, presses, cursor }, settings, terms }: Game): boolean {
  if (settings.knowsEager || !settings.autoplay || !terms.allows.autoplay) return false;
  if (terms.allows.undo !== 'always' || !RULES[start.kind].foundations.takeBack) return false;
  const chosen = presses.slice(Math.max(0, cursor - SEVERAL), cursor).flatMap((press) => press.chosen);
  const latest = chosen.slice(-SEVERAL);
  return latest.length === SEVERAL && latest.every(goesHome);
}

/** Only where a hint could be asked for, and so never in ranked play. */
export function isNudged({ history, settings: { nudges }, terms: { allows }, level, closed }: Game): boolean {
  const isWanted = nudges === 'always' || (nudges === 'easy' && level === 'easy');
  if (!isWanted || !allows.advice || !allows.draw || closed) return false;
  const { position, held } = lastMoment(history);
  return deservesNudge(viewOf(position), held, () => sinceLastCard(history));
}
