import type { GameKind, Held, View } from '../engine/index.ts';
import { advise } from './coach/hint.ts';
import { judgementFor } from './players/judgement.ts';
import { lookAhead } from './players/look-ahead.ts';
import { countedOutlook } from './players/outlook.ts';
import { PackedTable } from './search/packed-table.ts';

/** In log-odds, which unlike the chance still tell good from better in a game that the fair player would win. */
const MUCH = 0.8;
/** No one Zerline move counts for as much, and it is the sum of many that loses the game. */
const TUNED_MUCH: Partial<Record<GameKind, number>> = { zerline: 0.25 };

/** What the best table in sight is worth over this one, for turning the next card on. */
function costOfDrawing(view: View, held: Held): number {
  const judgement = judgementFor(view.kind);
  const table = new PackedTable(view, held);
  const outlook = countedOutlook(table);
  const now = judgement.opinion.net.judge(table, outlook);
  lookAhead(table, outlook, judgement);
  return judgement.opinion.net.judge(table, outlook) - now;
}

/**
 * Whether drawing now would cost much, and a hint would show something else. It is cheap enough for a press.
 * `earlier` gives the positions that a hint is told of, and is seldom called.
 */
export function deservesNudge(view: View, held: Held, earlier: () => readonly View[]): boolean {
  if (view.stockSize === 0 || costOfDrawing(view, held) < (TUNED_MUCH[view.kind] ?? MUCH)) return false;
  return advise(view, earlier(), held).hint?.move.type !== 'draw';
}
