import { playSafeMoves } from '../search/packed-moves.ts';
import type { PackedTable } from '../search/packed-table.ts';
import { sharedTree } from '../search/tree.ts';
import { chanceFromLogOdds } from './odds.ts';
import { bestTables, type LookAhead, lookAhead } from './look-ahead.ts';
import type { Net } from './net.ts';
import { countedOutlook, unseenCards } from './outlook.ts';

/** Which tables are close enough to the best, in the net's opinion, to be tried against every card that could come. */
export interface Foresight {
  readonly tables: number;
  /** In log-odds. */
  readonly within: number;
}

export interface FarSighted extends LookAhead {
  readonly foresight?: Foresight | undefined;
}

/** What each move must add to the chance, so that nothing is shuffled about for its own sake. */
const MOVE_COST = 0.0002;
const DECIDED_LOG_ODDS = 4;

/** The mean, over the cards that could come, of the chance after the best answer to each. */
function worthOfTurning(
  table: PackedTable,
  saved: Uint8Array,
  unseen: Uint8Array,
  player: LookAhead,
  net: Net,
): number {
  let sum = 0;
  for (const card of unseen) {
    table.load(saved, 0);
    table.turnUp(card);
    playSafeMoves(table);
    const outlook = countedOutlook(table);
    lookAhead(table, outlook, player);
    sum += chanceFromLogOdds(net.judge(table, outlook));
  }
  return sum / unseen.length;
}

/** As `lookAhead`, but a close choice is settled by looking one card further. */
export function lookFurther(table: PackedTable, player: FarSighted): number[] {
  const { foresight, opinion } = player;
  const tree = sharedTree();
  const ranked = bestTables(table, countedOutlook(table), player);
  const least = ranked[0].worth - (foresight?.within ?? 0);
  // Nothing follows the last card, and in a game as good as decided nothing is worth the time.
  const isOpen = table.stockSize > 1 && Math.abs(ranked[0].worth) < DECIDED_LOG_ODDS;
  const close = ranked.slice(0, (isOpen && foresight?.tables) || 1).filter(({ worth }) => worth >= least);
  // Searches take turns with the tree, so these are copied out of it first.
  const choices = close.map(({ node }) => {
    const saved = new Uint8Array(256);
    tree.visit(node);
    table.save(saved, 0);
    return { saved, line: tree.lineTo(node) };
  });
  let best = choices[0] as (typeof choices)[number];
  if (opinion && choices.length > 1) {
    const unseen = unseenCards(table);
    const onward = { ...player, avoid: undefined };
    let bestWorth = -Infinity;
    for (const choice of choices) {
      const chance = worthOfTurning(table, choice.saved, unseen, onward, opinion.net);
      const worth = chance - MOVE_COST * choice.line.length;
      if (worth > bestWorth) [best, bestWorth] = [choice, worth];
    }
  }
  table.load(best.saved, 0);
  return best.line;
}
