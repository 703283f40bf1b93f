import { addDays, type DailyKind, type LeaderboardPage } from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { named } from '../../board/phrasing/results.ts';
import { type Answer, inPlace, type Message, note, privately, textMessage } from '../../kit/answer.ts';
import { type Button, button, row, text, textWithButton } from '../../kit/components.ts';
import { control } from '../../kit/control.ts';
import { count, dailyKind, date, flag, snowflake, type ValuesOf } from '../../kit/fields.ts';
import { lines, nameText } from '../../kit/markup.ts';
import type { ServerVisit } from '../../kit/visit.ts';
import { pageButtons, standingText } from './rows.ts';

const listed = { kind: dailyKind, date, page: count };
type Listing = ValuesOf<typeof listed>;

const listing = ({ kind, date, page }: Listing): string => strikes.id({ kind, date, page, inPlace: true });

const tableOf = (
  { play, player, server }: ServerVisit,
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

      return textWithButton(
        standingText(words, kind, standing, true),
        askStrike.button(
          told.strike,
          { kind, date, page, player },
          player === asked ? 'red' : 'grey',
          asked === undefined,
        ),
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

/** The list stays and the question goes under it, so a second tap on any Strike finds no Yes. */
async function ask(visit: ServerVisit, asked: Listing & { player: string }): Promise<Answer> {
  const { kind, date, player } = asked;
  const { play, words, server } = visit;
  const told = words.standings.strikes;
  const name = nameText(await play.leaderboards.named(server, player));
  return inPlace({
    components: [
      ...results(words, await tableOf(visit, asked), { asked: player }).components,
      text(told.asks({ player: name, ...named(kind), date: words.date(date) })),
      row(
        button(told.no, listing(asked), 'blue'),
        strike.button(told.yes, { kind, date, player, sure: true }, 'red'),
      ),
    ],
  });
}

export const strikes = control(
  'strikes',
  { ...listed, inPlace: flag },
  {
    needs: 'manager',
    async run(visit, wanted): Promise<Answer> {
      const message = strikeList(visit.words, await tableOf(visit, wanted));
      return wanted.inPlace ? inPlace(message) : privately(message);
    },
  },
);

/** Asks, over the page of the list that it was pressed on. */
export const askStrike = control(
  'ask-strike',
  { ...listed, player: snowflake },
  { needs: 'manager', run: ask },
);

export const strike = control(
  'strike',
  { kind: dailyKind, date, player: snowflake, sure: flag },
  {
    needs: 'manager',
    async run(visit, { kind, date, player, sure }): Promise<Answer> {
      const list = { kind, date, page: 0 };
      if (!sure) return ask(visit, { ...list, player });
      const { play, words, server } = visit;
      const told = words.standings.strikes;
      if (!(await play.leaderboards.strike({ server, date, kind, player }))) return note(told.gone);
      const news = told.struck({ player: nameText(await play.leaderboards.named(server, player)) });
      return inPlace(strikeList(words, await tableOf(visit, list), news));
    },
  },
);

/** For managers, and so only for a private message. */
export const strikesButton = (words: Words, kind: DailyKind, date: string): Button =>
  strikes.button(words.standings.buttons.strikes, { kind, date, page: 0, inPlace: false });
