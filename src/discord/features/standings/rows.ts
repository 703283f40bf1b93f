import { type DailyKind, hasMedal, type LeaderboardPage, type NamedStanding } from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { resultText } from '../../board/phrasing/results.ts';
import { type Button, button } from '../../kit/components.ts';
import { nameText } from '../../kit/markup.ts';
import type { Visit } from '../../kit/visit.ts';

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

/** Keeps what the bot's own posts need from Discord up to date: a player's name, and their server's language. */
export async function noteVisitor(visit: Visit, server: string): Promise<void> {
  const { play, serverLocale } = visit;
  await Promise.all([
    play.leaderboards.noteName(server, visit),
    play.servers.noteLocale(server, serverLocale),
  ]);
}

/** Previous and Next, if there is more than one page. */
export function pageButtons(
  { standings: { buttons } }: Words,
  { page, pages }: LeaderboardPage,
  at: (page: number) => string,
): Button[] {
  if (pages === 1) return [];
  return [
    button(buttons.previous, at(Math.max(0, page - 1)), 'grey', page > 0),
    button(buttons.next, at(page + 1), 'grey', page + 1 < pages),
  ];
}
