import { type DailyKind, hasMedal, type NamedStanding } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { resultText } from '../phrasing/results.ts';
import { nameText } from './names.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

function achievement(words: Words, kind: DailyKind, standing: NamedStanding, isOneDay: boolean): string {
  if (kind !== 'puzzle')
    return isOneDay ? resultText(words, kind, standing) : words.standings.totals(standing);
  const { wins: solved, moves: tries } = standing;
  return isOneDay
    ? resultText(words, kind, { home: 0, solved: solved > 0 || undefined, tries })
    : words.dailyPuzzle.totals({ solved, tries });
}

/** A line of a table. The bold keeps Discord from renumbering it as a list. */
export function standingText(
  words: Words,
  kind: DailyKind,
  standing: NamedStanding,
  isOneDay: boolean,
): string {
  const { place } = standing;
  const result = achievement(words, kind, standing, isOneDay);
  const medal = hasMedal(kind, standing) ? MEDALS[place - 1] : undefined;
  return `${medal ?? `**${place}.**`} ${nameText(standing)} · ${result}`;
}
