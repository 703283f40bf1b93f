import { GAME_KINDS, type GameKind, RULES } from '../../engine/index.ts';
import { type LeaderboardPage, type Period, PERIODS } from '../../play/index.ts';
import { type Answer, inPlace, type Message, note, replyWith, words } from '../answer.ts';
import { chosen, type Options } from '../command.ts';
import { type Button, button, lines, menu, row } from '../components.ts';
import type { Control, ControlOf } from '../controls.ts';
import type { Visit } from '../visit.ts';
import { NOT_OURS } from '../wording/denials.ts';
import { dateName, mention, ordinal } from '../wording/phrases.ts';
import { standingText } from '../wording/results.ts';
import { inServer } from './access.ts';

export const PERIOD_NAMES: Record<Period, string> = {
  today: 'Today',
  yesterday: 'Yesterday',
  week: 'This week',
  month: 'This month',
  all: 'All time',
};

export const chosenPeriod = (options: Options): Period => chosen(options, 'period', PERIOD_NAMES) ?? 'today';

/** Previous and Next, if there is more than one page. */
export function pageButtons({ page, pages }: LeaderboardPage, at: (page: number) => Control): Button[] {
  if (pages === 1) return [];
  return [
    button('Previous', at(Math.max(0, page - 1)), 'grey', page > 0),
    button('Next', at(page + 1), 'grey', page + 1 < pages),
  ];
}

function leaderboardMessage({ player, isManager }: Visit, table: LeaderboardPage): Message {
  const { kind, period, date, page, pages, entrants, rows, own } = table;
  const isOneDay = period === undefined || period === 'today' || period === 'yesterday';
  const title = [period && PERIOD_NAMES[period], isOneDay && dateName(date)].filter(Boolean).join(', ');
  const showing = (shown: GameKind, at: number): Control => ({
    type: 'leaders',
    kind: shown,
    period: period ?? date,
    page: at,
    player,
  });
  const isPast = isOneDay && period !== 'today';
  const ownPlace = own
    ? `is ${ordinal(own.place)} of ${entrants.toLocaleString('en')}`
    : 'has no result here';
  const ranking = isOneDay
    ? 'Most cards home, then fewest moves.'
    : 'Most cards home in all, then most wins, then fewest moves.';
  return words(
    lines(
      `## Daily ${RULES[kind].name} · ${title}`,
      ...rows.map((standing) => standingText(kind, standing, isOneDay)),
      entrants === 0 && (isPast ? 'Nobody played.' : 'Nobody has played yet. `/daily` starts your attempt.'),
      entrants > 0 && `\n${mention(player)} ${ownPlace}.`,
      `-# ${ranking}${pages > 1 ? ` Page ${page + 1} of ${pages}.` : ''}`,
    ),
    row(
      ...GAME_KINDS.filter((other) => other !== kind).map((other) =>
        button(RULES[other].name, showing(other, 0), 'blue'),
      ),
      ...pageButtons(table, (at) => showing(kind, at)),
    ),
    menu(
      'Period',
      { type: 'period', kind, player },
      PERIODS.map((value) => ({ label: PERIOD_NAMES[value], value, default: value === period })),
    ),
    ...(isManager && entrants > 0
      ? [row(button('Strike a result', { type: 'strikes', kind, date, page: 0, inPlace: false }))]
      : []),
  );
}

interface Wanted {
  readonly kind: GameKind | undefined;
  readonly when: string;
  readonly page: number;
}

function withLeaderboard(
  visit: Visit,
  wanted: Wanted,
  answer: (message: Message) => Answer,
): Answer | Promise<Answer> {
  return inServer(visit, async (server) => {
    const table = await visit.play.leaderboards.page({ server, player: visit.player, ...wanted });
    return answer(leaderboardMessage(visit, table));
  });
}

export function showLeaderboard(
  visit: Visit,
  kind: GameKind | undefined,
  period: Period,
): Answer | Promise<Answer> {
  return withLeaderboard(visit, { kind, when: period, page: 0 }, (message) => replyWith(message, false));
}

/** A leaderboard shows its caller's place, so anyone else who presses gets a private one of their own. */
export function turnLeaderboard(
  visit: Visit,
  { kind, period, page, player }: Omit<ControlOf<'leaders'>, 'type'>,
): Answer | Promise<Answer> {
  return withLeaderboard(visit, { kind: kind ?? undefined, when: period, page }, (message) =>
    player === visit.player ? inPlace(message) : replyWith(message, true),
  );
}

export function choosePeriod(
  visit: Visit,
  control: ControlOf<'period'>,
  value = '',
): Answer | Promise<Answer> {
  const period = PERIODS.find((each) => each === value);
  return period ? turnLeaderboard(visit, { ...control, period, page: 0 }) : note(NOT_OURS);
}
