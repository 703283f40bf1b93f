import { addDays, type LeaderboardPage } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { asManager } from '../access.ts';
import { type Answer, inPlace, type Message, note, privately, textMessage } from '../answer.ts';
import { type Button, button, row, text, textWithButton } from '../components.ts';
import type { Control, ControlOf } from '../controls.ts';
import { named } from '../daily/kinds.ts';
import { lines } from '../markup.ts';
import type { Visit } from '../visit.ts';
import { pageButtons } from './leaderboard.ts';
import { nameText } from './names.ts';
import { standingText } from './rows.ts';

type Listing = Pick<ControlOf<'strikes'>, 'kind' | 'date' | 'page'>;

const listing = ({ kind, date, page }: Listing): Control => ({
  type: 'strikes',
  kind,
  date,
  page,
  inPlace: true,
});

const tableOf = (
  { play, player }: Visit,
  server: string,
  { kind, date, page }: Listing,
): Promise<LeaderboardPage> => play.leaderboards.page({ server, player, kind, page, when: date });

/** A day's results. While one is being asked about, none can be pressed. */
function results(
  words: Words,
  table: LeaderboardPage,
  { news, asked }: { news?: string; asked?: string },
): Message {
  const { kind, date, page, entrants, rows } = table;
  const told = words.standings.strikes;
  return textMessage(
    lines(told.heading({ ...named(kind), date: words.date(date) }), news, entrants === 0 && told.none),
    ...rows.map((standing) => {
      const { player } = standing;
      const ask = { type: 'ask-strike', kind, date, page, player } as const;
      return textWithButton(
        standingText(words, kind, standing, true),
        button(told.strike, ask, player === asked ? 'red' : 'grey', asked === undefined),
      );
    }),
  );
}

function strikeList(words: Words, table: LeaderboardPage, news?: string): Message {
  const { kind, date, earlier, later } = table;
  const { dayBefore, dayAfter } = words.standings.strikes;
  const pages = pageButtons(words, table, (page) => listing({ kind, date, page }));
  const day = (label: string, to: string | undefined, step: number): Button =>
    button(label, listing({ kind, date: to ?? addDays(date, step), page: 0 }), 'grey', to !== undefined);
  return {
    components: [
      ...results(words, table, { news }).components,
      ...(pages.length > 0 ? [row(...pages)] : []),
      row(day(dayBefore, earlier, -1), day(dayAfter, later, 1)),
    ],
  };
}

export function showStrikes(visit: Visit, control: ControlOf<'strikes'>): Answer | Promise<Answer> {
  return asManager(visit, async (server) => {
    const message = strikeList(visit.words, await tableOf(visit, server, control));
    return control.inPlace ? inPlace(message) : privately(message);
  });
}

/** The list stays and the question goes under it, so a second tap on any Strike finds no Yes. */
export function askStrike(
  visit: Visit,
  control: Omit<ControlOf<'ask-strike'>, 'type'>,
): Answer | Promise<Answer> {
  const { kind, date, player } = control;
  const { play, words } = visit;
  const told = words.standings.strikes;
  return asManager(visit, async (server) => {
    const name = nameText(await play.leaderboards.named(server, player));
    return inPlace({
      components: [
        ...results(words, await tableOf(visit, server, control), { asked: player }).components,
        text(told.asks({ player: name, ...named(kind), date: words.date(date) })),
        row(
          button(told.no, listing(control), 'blue'),
          button(told.yes, { type: 'strike', kind, date, player, sure: true }, 'red'),
        ),
      ],
    });
  });
}

export function strike(
  visit: Visit,
  { kind, date, player, sure }: ControlOf<'strike'>,
): Answer | Promise<Answer> {
  const list = { kind, date, page: 0 };
  if (!sure) return askStrike(visit, { ...list, player });
  const { play, words } = visit;
  const told = words.standings.strikes;
  return asManager(visit, async (server) => {
    if (!(await play.leaderboards.strike({ server, date, kind, player }))) return note(told.gone);
    const news = told.struck({ player: nameText(await play.leaderboards.named(server, player)) });
    return inPlace(strikeList(words, await tableOf(visit, server, list), news));
  });
}
