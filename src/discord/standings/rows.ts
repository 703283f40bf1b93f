import type { GameKind } from '../../engine/index.ts';
import type { NamedStanding } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { resultText } from '../phrasing/results.ts';
import { nameText } from './names.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

/** A line of a table. The bold keeps Discord from renumbering it as a list. */
export function standingText(
  words: Words,
  kind: GameKind,
  standing: NamedStanding,
  isOneDay: boolean,
): string {
  const { place } = standing;
  const result = isOneDay ? resultText(words, kind, standing) : words.standings.totals(standing);
  return `${MEDALS[place - 1] ?? `**${place}.**`} ${nameText(standing)} · ${result}`;
}
