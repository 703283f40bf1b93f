import { type GameKind, RULES } from '../../engine/index.ts';
import type { DailyResult, Standing } from '../../play/index.ts';
import { counted, mention } from './phrases.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

export const homeText = (kind: GameKind, home: number): string => `${home}/${RULES[kind].cards.length} home`;

/** `won in 112 moves`, or how far it got. */
export function resultText(
  kind: GameKind,
  { home, moves }: Pick<DailyResult, 'home'> & { moves?: number | undefined },
): string {
  return home === RULES[kind].cards.length ? `won in ${counted(moves ?? 0, 'move')}` : homeText(kind, home);
}

export function againstPar(moves: number, par: number): string {
  return moves === par ? 'level with par' : `${Math.abs(moves - par)} ${moves < par ? 'under' : 'over'} par`;
}

/** A line of a table. The bold keeps Discord from renumbering it as a list. */
export function standingText(kind: GameKind, standing: Standing, isOneDay: boolean): string {
  const { place, player, home, wins, moves } = standing;
  const totals = `${counted(home, 'card')} home${wins > 0 ? ` · ${counted(wins, 'win')} in ${counted(moves, 'move')}` : ''}`;
  return `${MEDALS[place - 1] ?? `**${place}.**`} ${mention(player)} · ${isOneDay ? resultText(kind, standing) : totals}`;
}
