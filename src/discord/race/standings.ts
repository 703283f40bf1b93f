import { isOpen, RACERS_A_PAGE, type RaceId, type RaceStandings } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { type Answer, inPlace, type Message, note, textMessage } from '../answer.ts';
import { button, menu, row, type Row } from '../components.ts';
import type { Control, ControlOf } from '../controls.ts';
import { lines, smallPrint } from '../markup.ts';
import { resultText } from '../phrasing/results.ts';
import { nameText } from '../standings/names.ts';
import type { Visit } from '../visit.ts';
import { tableText } from './message.ts';

const turning = (race: string, page: number, by: ControlOf<'racers-page'>['by']): Control => ({
  type: 'racers-page',
  race,
  page,
  by,
});

function pageRows({ standings: { buttons } }: Words, { race, page, pages }: RaceStandings): Row[] {
  if (pages === 1) return [];
  return [
    row(
      button(buttons.previous, turning(race, Math.max(0, page - 1), 'previous'), 'grey', page > 0),
      button(buttons.next, turning(race, page + 1, 'next'), 'grey', page + 1 < pages),
    ),
  ];
}

/** A menu takes no markup, so names stand in it as they are. */
function watchMenu(words: Words, { race, kind, page, rows }: RaceStandings): Row {
  const games = rows.flatMap(({ standing, name = '' }, at) =>
    standing
      ? {
          label: `${standing.place}. ${name}`,
          description: resultText(words, kind, standing),
          value: `${page * RACERS_A_PAGE + at}`,
        }
      : [],
  );
  return menu(words.race.watch, { type: 'watch', race }, [
    ...games,
    { label: words.replay.buttons.par, value: 'par' },
  ]);
}

function stopRows({ race: told }: Words, { race, stops }: RaceStandings): Row[] {
  const buttons = stops.map((stop) =>
    button(
      told.stops[stop].button,
      { type: 'stop', race, stop, isSure: false },
      stop === 'end' ? 'blue' : 'red',
    ),
  );
  return buttons.length > 0 ? [row(...buttons)] : [];
}

function standingsMessage({ words, player, name }: Visit, table: RaceStandings): Message {
  const { race, phase, page, pages, racers: entrants, own } = table;
  if (phase === 'cancelled') return textMessage(tableText(words, table));
  const ownPlace =
    own && words.standings.ownPlace({ player: nameText({ player, name }), place: own.place, entrants });
  return textMessage(
    lines(
      tableText(words, table),
      ownPlace && `\n${ownPlace}`,
      smallPrint(pages > 1 && words.standings.page({ page: page + 1, pages })),
    ),
    ...pageRows(words, table),
    isOpen(phase)
      ? row(button(words.race.buttons.refresh, turning(race, page, 'refresh')))
      : watchMenu(words, table),
    ...stopRows(words, table),
  );
}

/** Always private, since a manager's buttons are on it. */
export async function showStandings(
  visit: Visit,
  id: RaceId,
  page: number,
  answer: (message: Message) => Answer,
): Promise<Answer> {
  const table = await visit.play.races.standings(id, page, visit);
  return table ? answer(standingsMessage(visit, table)) : note(visit.words.race.refusals.gone);
}

export async function stopRace(visit: Visit, id: RaceId, control: ControlOf<'stop'>): Promise<Answer> {
  const { stops, buttons, refusals } = visit.words.race;
  const { stop, isSure } = control;
  if (!isSure)
    return inPlace(
      textMessage(
        stops[stop].asks,
        row(button(stops[stop].yes, { ...control, isSure: true }, 'red')),
        // Last, as the button that asked was, so that a second tap changes nothing.
        row(button(buttons.no, turning(id.race, 0, 'refresh'), 'blue')),
      ),
    );
  const isStopped = await visit.play.races.stop(id, stop, visit);
  return showStandings(visit, id, 0, (message) =>
    inPlace(message, ...(isStopped ? [] : note(refusals.notNow).replies)),
  );
}
