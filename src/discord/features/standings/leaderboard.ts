import { type DailyKind, isCrowd, type LeaderboardPage, type Period, PERIODS } from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { dailyName, named } from '../../board/phrasing/results.ts';
import { notOurs } from '../../kit/access.ts';
import { type Answer, inPlace, type Message, replyWith, textMessage } from '../../kit/answer.ts';
import { button, type Button, row } from '../../kit/components.ts';
import { control } from '../../kit/control.ts';
import { count, dailyKind, date, either, oneOf, optional, snowflake } from '../../kit/fields.ts';
import { dotted, lines, nameText, relativeTime, sentences, smallPrint } from '../../kit/markup.ts';
import { publicWords, type ServerVisit, type Visit } from '../../kit/visit.ts';
import { crowdText, groupText, noteVisitor, pageButtons, sharedResult, standingText } from './rows.ts';
import { strikesButton } from './strikes.ts';

/** A line for each player, but one for a crowd. */
function rowLines(words: Words, table: LeaderboardPage, isOneDay: boolean): string[] {
  const { kind, rows, sharing } = table;
  return rows.flatMap((head, at) => {
    const size = sharing.get(head.place) ?? 1;
    if (!isCrowd(size)) return standingText(words, kind, head, isOneDay);
    if (rows[at - 1]?.place === head.place) return [];
    const others = rows.slice(at + 1).filter(({ place }) => place === head.place);
    return groupText(words, { ...table, isOneDay }, { size, named: [head, ...others] });
  });
}

function ownText(words: Words, player: string, table: LeaderboardPage, isOneDay: boolean): string {
  const { own, entrants, sharing } = table;
  if (!own) return words.standings.noResult({ player });
  const [{ place }, size] = [own, sharing.get(own.place) ?? 1];
  if (!isCrowd(size)) return words.standings.ownPlace({ player, entrants, place });
  const result = sharedResult(words, { ...table, isOneDay }, own);
  return dotted(player, crowdText(words, result, { place, size, others: size - 1, entrants }));
}

function leaderboardMessage(
  { player, name, isManager, words }: Visit,
  table: LeaderboardPage,
  isPrivate: boolean,
): Message {
  const told = words.standings;
  const { kind, period, date, page, pages, entrants, provisionalUntil } = table;
  const isOneDay = period === undefined || period === 'today' || period === 'yesterday';
  const day = words.date(date);
  const span = period ? told.periods[period] : day;
  const title = period && isOneDay ? told.periodAndDate({ period: span, date: day }) : span;
  const showing = (shown: DailyKind, at: number): string =>
    leaders.id({
      kind: shown,
      period: period ?? date,
      page: at,
      player,
    });
  const isPast = table.later !== undefined;

  return textMessage(
    lines(
      told.heading({ ...named(kind), period: title }),
      ...rowLines(words, table, isOneDay),
      entrants === 0 && (isPast ? told.nobodyPlayed : told.nobodyYet),
      entrants > 0 && `\n${ownText(words, nameText({ player, name }), table, isOneDay)}`,
      smallPrint(
        sentences(
          (kind === 'puzzle' ? words.dailyPuzzle : told)[isOneDay ? 'dayRanking' : 'periodRanking'],
          entrants > 0 &&
            provisionalUntil !== undefined &&
            told.provisional({ when: relativeTime(provisionalUntil) }),
          pages > 1 && told.page({ page: page + 1, pages }),
        ),
      ),
    ),
    row(
      ...table.kinds
        .filter((other) => other !== kind)
        .map((other) => button(dailyName(words, other), showing(other, 0), 'blue')),
    ),
    ...(pages > 1 ? [row(...pageButtons(words, table, (at) => showing(kind, at)))] : []),
    choosePeriod.menu(
      told.periodMenu,
      { kind, player },
      PERIODS.map((value) => ({ label: told.periods[value], value, default: value === period })),
    ),
    ...(isPrivate && isManager && entrants > 0 ? [row(strikesButton(words, kind, date))] : []),
  );
}

interface Wanted {
  readonly kind: DailyKind | undefined;
  readonly when: string | undefined;
  readonly page: number;
}

async function withLeaderboard(
  visit: ServerVisit,
  wanted: Wanted,
  isPrivate: boolean,
  answer: (message: Message, isPrivate: boolean) => Answer,
): Promise<Answer> {
  const { server, player } = visit;
  await noteVisitor(visit, server);
  const table = await visit.play.leaderboards.page({ server, player, ...wanted });
  const words = isPrivate ? visit.words : await publicWords(visit);
  return answer(leaderboardMessage({ ...visit, words }, table, isPrivate), isPrivate);
}

export function showLeaderboard(
  visit: ServerVisit,
  kind: DailyKind | undefined,
  period: Period | undefined,
  isPrivate: boolean,
): Promise<Answer> {
  return withLeaderboard(visit, { kind, when: period, page: 0 }, isPrivate, replyWith);
}

/** A leaderboard shows its caller's place, so anyone else who presses gets a private one of their own. */
function turn(visit: ServerVisit, caller: string | null, wanted: Wanted): Promise<Answer> {
  return caller === visit.player
    ? withLeaderboard(visit, wanted, visit.onPrivateMessage, (message) => inPlace(message))
    : withLeaderboard(visit, wanted, true, replyWith);
}

export const leaders = control(
  'leaders',
  {
    kind: optional(dailyKind),
    period: either(oneOf(PERIODS), date),
    page: count,
    player: optional(snowflake),
  },
  {
    needs: 'server',
    run: (visit, { kind, period, page, player }) =>
      turn(visit, player, { kind: kind ?? undefined, when: period, page }),
  },
);

export const choosePeriod = control(
  'period',
  { kind: dailyKind, player: snowflake },
  {
    needs: 'server',
    run: (visit, { kind, player }, when) =>
      PERIODS.some((period) => period === when)
        ? turn(visit, player, { kind, when, page: 0 })
        : notOurs(visit.words),
  },
);

/** Given a date rather than a period, it opens the right day however old its message is. */
export const standingsButton = (words: Words, kind: DailyKind | null, period: string): Button =>
  leaders.button(words.standings.buttons.standings, { kind, period, page: 0, player: null });
