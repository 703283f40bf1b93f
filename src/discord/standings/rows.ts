import type { GameKind } from '../../engine/index.ts';
import type { Standing } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { mention } from '../markup.ts';
import { resultText } from '../phrasing/results.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

/** A line of a table. The bold keeps Discord from renumbering it as a list. */
export function standingText(words: Words, kind: GameKind, standing: Standing, isOneDay: boolean): string {
  const { place, player } = standing;
  const result = isOneDay ? resultText(words, kind, standing) : words.standings.totals(standing);
  return `${MEDALS[place - 1] ?? `**${place}.**`} ${mention(player)} · ${result}`;
}
