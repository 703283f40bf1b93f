import { RULES } from '../../engine/index.ts';
import { addDays } from '../../play/index.ts';
import { asManager } from '../access.ts';
import { type Answer, inPlace, type Message, note, privately, textMessage } from '../answer.ts';
import { button, row, textWithButton } from '../components.ts';
import type { Control, ControlOf } from '../controls.ts';
import { lines, mention } from '../markup.ts';
import type { Visit } from '../visit.ts';
import { pageButtons } from './leaderboard.ts';
import { standingText } from './rows.ts';

type Listing = Pick<ControlOf<'strikes'>, 'kind' | 'date' | 'page'>;

const listing = (wanted: Listing): Control => ({ type: 'strikes', ...wanted, inPlace: true });

async function strikeList(
  visit: Visit,
  server: string,
  { kind, date, page }: Listing,
  news?: string,
): Promise<Message> {
  const { words } = visit;
  const told = words.standings.strikes;
  const table = await visit.play.leaderboards.page({ server, player: visit.player, kind, page, when: date });
  const pages = pageButtons(words, table, (at) => listing({ kind, date, page: at }));
  return textMessage(
    lines(
      told.heading({ game: RULES[kind].name, date: words.date(date) }),
      news,
      table.entrants === 0 && told.none,
    ),
    ...table.rows.map((standing) =>
      textWithButton(
        standingText(words, kind, standing, true),
        button(told.strike, { type: 'strike', kind, date, player: standing.player, sure: false }),
      ),
    ),
    ...(pages.length > 0 ? [row(...pages)] : []),
    row(
      button(told.dayBefore, listing({ kind, date: addDays(date, -1), page: 0 })),
      button(told.dayAfter, listing({ kind, date: addDays(date, 1), page: 0 })),
    ),
  );
}

export function showStrikes(visit: Visit, control: ControlOf<'strikes'>): Answer | Promise<Answer> {
  return asManager(visit, async (server) => {
    const message = await strikeList(visit, server, control);
    return control.inPlace ? inPlace(message) : privately(message);
  });
}

export function strike(visit: Visit, control: ControlOf<'strike'>): Answer | Promise<Answer> {
  const { kind, date, player } = control;
  const { words } = visit;
  const told = words.standings.strikes;
  const list = { kind, date, page: 0 };
  return asManager(visit, async (server) => {
    if (!control.sure) {
      return inPlace(
        textMessage(
          told.asks({ player: mention(player), game: RULES[kind].name, date: words.date(date) }),
          row(button(told.yes, { ...control, sure: true }, 'red'), button(told.no, listing(list), 'blue')),
        ),
      );
    }
    if (!(await visit.play.leaderboards.strike({ server, date, kind, player }))) {
      return note(told.gone);
    }
    return inPlace(await strikeList(visit, server, list, told.struck({ player: mention(player) })));
  });
}
