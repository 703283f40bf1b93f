import {
  type DailyKind,
  type Group,
  hasMedal,
  isCrowd,
  type Standing,
  type LeaderboardPage,
  type NamedStanding,
} from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { resultText } from '../../board/phrasing/results.ts';
import { type Button, button } from '../../kit/components.ts';
import { dotted, nameText } from '../../kit/markup.ts';
import type { Visit } from '../../kit/visit.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

function achievement(words: Words, kind: DailyKind, standing: Standing, isOneDay: boolean): string {
  if (kind !== 'puzzle')
    return isOneDay ? resultText(words, kind, standing) : words.standings.totals(standing);
  const { wins: solved, moves: tries } = standing;
  return isOneDay
    ? resultText(words, kind, { home: 0, solved: solved > 0 || undefined, tries })
    : words.dailyPuzzle.totals({ solved, tries });
}

/** A result that a crowd shares, with `others` of them, and how high they all stand, unless nobody is below. */
export function crowdText(
  words: Words,
  result: string,
  { place, size, others, entrants }: Record<'place' | 'size' | 'others' | 'entrants', number>,
): string {
  const percent = Math.ceil((100 * (place - 1 + size)) / entrants);
  return dotted(
    others > 0 ? words.standings.tied({ result, count: others }) : result,
    percent < 100 && words.standings.top({ share: percent / 100 }),
  );
}

interface Table {
  readonly kind: DailyKind;
  readonly entrants: number;
  readonly isOneDay: boolean;
}

/** A group's result. The commonest has a wording of its own. */
export const sharedResult = (
  words: Words,
  { kind, isOneDay }: Omit<Table, 'entrants'>,
  row: Standing,
): string =>
  kind === 'puzzle' && isOneDay && row.moves === 1
    ? words.dailyPuzzle.result.firstTry
    : achievement(words, kind, row, isOneDay);

export const medalOf = (kind: DailyKind, { size, named }: Group): string | undefined =>
  !isCrowd(size) && named.every((row) => hasMedal(kind, row)) ? MEDALS[named[0].place - 1] : undefined;

/** One line for all who share a result. The bold keeps Discord from renumbering it as a list. */
export function groupText(
  words: Words,
  table: Table,
  { size, named }: Group,
  nameOf: (row: NamedStanding) => string = nameText,
): string {
  const [{ kind, entrants, isOneDay }, [head]] = [table, named];
  const { place } = head;

  const result = isCrowd(size)
    ? crowdText(words, sharedResult(words, table, head), {
        place,
        size,
        others: size - named.length,
        entrants,
      })
    : achievement(words, kind, head, isOneDay);
  return `${medalOf(kind, { size, named }) ?? `**${place}.**`} ${dotted(words.series(named.map(nameOf)), result)}`;
}

export const standingText = (
  words: Words,
  kind: DailyKind,
  standing: NamedStanding,
  isOneDay: boolean,
): string => groupText(words, { kind, isOneDay, entrants: 1 }, { size: 1, named: [standing] });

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
