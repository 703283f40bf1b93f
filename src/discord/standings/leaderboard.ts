import { DAILY_KINDS, type DailyKind, type LeaderboardPage, type Period, PERIODS } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { inServer } from '../access.ts';
import { type Answer, inPlace, type Message, replyWith, textMessage } from '../answer.ts';
import { type Button, button, menu, row } from '../components.ts';
import type { Control, ControlOf } from '../controls.ts';
import { dailyName, named } from '../daily/kinds.ts';
import { lines, relativeTime, sentences, smallPrint } from '../markup.ts';
import { notOurs } from '../phrasing/denials.ts';
import { publicWords } from '../server-words.ts';
import type { Visit } from '../visit.ts';
import { strikesButton } from './buttons.ts';
import { nameText, noteVisitor } from './names.ts';
import { standingText } from './rows.ts';

/** Previous and Next, if there is more than one page. */
export function pageButtons(
  { standings: { buttons } }: Words,
  { page, pages }: LeaderboardPage,
  at: (page: number) => Control,
): Button[] {
  if (pages === 1) return [];
  return [
    button(buttons.previous, at(Math.max(0, page - 1)), 'grey', page > 0),
    button(buttons.next, at(page + 1), 'grey', page + 1 < pages),
  ];
}

function leaderboardMessage(
  { player, name, isManager, words }: Visit,
  table: LeaderboardPage,
  isPrivate: boolean,
): Message {
  const told = words.standings;
  const { kind, period, date, page, pages, entrants, rows, own, provisionalUntil } = table;
  const isOneDay = period === undefined || period === 'today' || period === 'yesterday';
  const day = words.date(date);
  const span = period ? told.periods[period] : day;
  const title = period && isOneDay ? told.periodAndDate({ period: span, date: day }) : span;
  const showing = (shown: DailyKind, at: number): Control => ({
    type: 'leaders',
    kind: shown,
    period: period ?? date,
    page: at,
    player,
  });
  const isPast = table.later !== undefined;
  const caller = { player: nameText({ player, name }), entrants };
  return textMessage(
    lines(
      told.heading({ ...named(kind), period: title }),
      ...rows.map((standing) => standingText(words, kind, standing, isOneDay)),
      entrants === 0 && (isPast ? told.nobodyPlayed : told.nobodyYet),
      entrants > 0 && `\n${own ? told.ownPlace({ ...caller, place: own.place }) : told.noResult(caller)}`,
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
      ...DAILY_KINDS.filter((other) => other !== kind).map((other) =>
        button(dailyName(words, other), showing(other, 0), 'blue'),
      ),
    ),
    ...(pages > 1 ? [row(...pageButtons(words, table, (at) => showing(kind, at)))] : []),
    menu(
      told.periodMenu,
      { type: 'period', kind, player },
      PERIODS.map((value) => ({ label: told.periods[value], value, default: value === period })),
    ),
    ...(isPrivate && isManager && entrants > 0 ? [row(strikesButton(words, kind, date))] : []),
  );
}

interface Wanted {
  readonly kind: DailyKind | undefined;
  readonly when: string;
  readonly page: number;
}

function withLeaderboard(
  visit: Visit,
  wanted: Wanted,
  isPrivate: boolean,
  answer: (message: Message, isPrivate: boolean) => Answer,
): Answer | Promise<Answer> {
  return inServer(visit, async (server) => {
    await noteVisitor(visit, server);
    const table = await visit.play.leaderboards.page({ server, player: visit.player, ...wanted });
    const words = isPrivate ? visit.words : await publicWords(visit);
    return answer(leaderboardMessage({ ...visit, words }, table, isPrivate), isPrivate);
  });
}

export function showLeaderboard(
  visit: Visit,
  kind: DailyKind | undefined,
  period: Period,
  isPrivate: boolean,
): Answer | Promise<Answer> {
  return withLeaderboard(visit, { kind, when: period, page: 0 }, isPrivate, replyWith);
}

/** A leaderboard shows its caller's place, so anyone else who presses gets a private one of their own. */
export function turnLeaderboard(
  visit: Visit,
  { kind, period, page, player }: Omit<ControlOf<'leaders'>, 'type'>,
): Answer | Promise<Answer> {
  const wanted = { kind: kind ?? undefined, when: period, page };
  return player === visit.player
    ? withLeaderboard(visit, wanted, visit.onPrivateMessage, (message) => inPlace(message))
    : withLeaderboard(visit, wanted, true, replyWith);
}

export function choosePeriod(
  visit: Visit,
  control: ControlOf<'period'>,
  value: string,
): Answer | Promise<Answer> {
  const period = PERIODS.find((each) => each === value);
  return period ? turnLeaderboard(visit, { ...control, period, page: 0 }) : notOurs(visit.words);
}
