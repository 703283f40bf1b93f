import { RULES } from '../../engine/index.ts';
import { addDays } from '../../play/index.ts';
import { type Answer, inPlace, type Message, note, privately, words } from '../answer.ts';
import { button, lines, row, textWithButton } from '../components.ts';
import type { Control, ControlOf } from '../controls.ts';
import type { Visit } from '../visit.ts';
import { dateName, mention } from '../wording/phrases.ts';
import { standingText } from '../wording/results.ts';
import { asManager } from './access.ts';
import { pageButtons } from './leaderboard.ts';

type Listing = Pick<ControlOf<'strikes'>, 'kind' | 'date' | 'page'>;

const listing = (wanted: Listing): Control => ({ type: 'strikes', ...wanted, inPlace: true });

async function strikeList(
  visit: Visit,
  server: string,
  { kind, date, page }: Listing,
  news?: string,
): Promise<Message> {
  const table = await visit.play.leaderboards.page({ server, player: visit.player, kind, page, when: date });
  const pages = pageButtons(table, (at) => listing({ kind, date, page: at }));
  return words(
    lines(
      `## Strike a result: ${RULES[kind].name}, ${dateName(date)}`,
      news,
      table.entrants === 0 && 'No results on this day.',
    ),
    ...table.rows.map((standing) =>
      textWithButton(
        standingText(kind, standing, true),
        button('Strike', { type: 'strike', kind, date, player: standing.player, sure: false }),
      ),
    ),
    ...(pages.length > 0 ? [row(...pages)] : []),
    row(
      button('Day before', listing({ kind, date: addDays(date, -1), page: 0 })),
      button('Day after', listing({ kind, date: addDays(date, 1), page: 0 })),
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
  const list = { kind, date, page: 0 };
  return asManager(visit, async (server) => {
    if (!control.sure) {
      return inPlace(
        words(
          `Strike ${mention(player)}’s ${RULES[kind].name} result of ${dateName(date)}? It leaves every table and their statistics, they get no new attempt, and it can’t be put back.`,
          row(
            button('Yes, strike it', { ...control, sure: true }, 'red'),
            button('No', listing(list), 'blue'),
          ),
        ),
      );
    }
    if (!(await visit.play.leaderboards.strike({ server, date, kind, player }))) {
      return note('That result is already gone, or too old to strike.');
    }
    return inPlace(await strikeList(visit, server, list, `Struck ${mention(player)}’s result.`));
  });
}
