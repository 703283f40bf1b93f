import { isOpen, MOST_MISSED, type RaceId, RACERS_A_PAGE, type RaceStandings } from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { resultText } from '../../board/phrasing/results.ts';
import { mayPostIn, notOurs, refusalOf } from '../../kit/access.ts';
import { type Answer, inPlace, type Message, note, textMessage } from '../../kit/answer.ts';
import { button, type Row, row } from '../../kit/components.ts';
import { control } from '../../kit/control.ts';
import { count, flag, gameId, oneOf } from '../../kit/fields.ts';
import { lines, nameText, sentences, smallPrint } from '../../kit/markup.ts';
import type { ServerVisit, Visit } from '../../kit/visit.ts';
import { openReplay } from '../replay.ts';
import { racedBy } from '../start.ts';
import { tableText } from './table.ts';

const turning = (race: string, page: number, by: 'previous' | 'next' | 'refresh'): string =>
  racersPage.id({ race, page, by });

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
  return watch.menu(words.race.watch, { race }, [
    ...games,
    { label: words.replay.buttons.par, value: 'par' },
  ]);
}

function stopRows({ race: told }: Words, { race, stops }: RaceStandings): Row[] {
  const buttons = stops.map((stop) =>
    stopRace.button(told.stops[stop].button, { race, stop, isSure: false }, stop === 'end' ? 'blue' : 'red'),
  );
  return buttons.length > 0 ? [row(...buttons)] : [];
}

/** A menu, so that it shows which holds and no second tap can undo the first. */
function weeklyMenu({ race: { weekly: told } }: Words, { race, isWeekly }: RaceStandings): Row {
  return weekly.menu(told.menu, { race }, [
    { value: flag.write(false), label: told.off, default: !isWeekly },
    {
      value: flag.write(true),
      label: told.on,
      description: told.about({ times: MOST_MISSED }),
      default: isWeekly,
    },
  ]);
}

function standingsMessage({ words, player, name, isManager }: Visit, table: RaceStandings): Message {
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
    ...(isManager && isOpen(phase) ? [weeklyMenu(words, table)] : []),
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
  return answer(
    typeof table === 'string'
      ? textMessage(visit.words.race.refusals[table])
      : standingsMessage(visit, table),
  );
}

export const stopRace = control(
  'stop',
  { race: gameId, stop: oneOf(['cancel', 'end']), isSure: flag },
  {
    needs: 'panel',
    async run(visit, { race, stop, isSure }): Promise<Answer> {
      const id = { server: visit.server, race };
      const { stops, buttons, refusals, phases } = visit.words.race;

      if (!isSure) {
        const isLast = stop === 'cancel' && (await visit.play.races.table(id))?.isWeekly;
        return inPlace(
          textMessage(
            sentences(stops[stop].asks, isLast && visit.words.race.weekly.cancels),
            row(stopRace.button(stops[stop].yes, { race, stop, isSure: true }, 'red')),
            // Last, as the button that asked was, so that a second tap changes nothing.
            row(button(buttons.no, turning(race, 0, 'refresh'), 'blue')),
          ),
        );
      }
      const isStopped = await visit.play.races.stop(id, stop, visit);
      const table = await visit.play.races.standings(id, 0, visit);
      if (typeof table === 'string')
        return inPlace(textMessage(isStopped ? phases.cancelled : refusals.notNow));
      return inPlace(standingsMessage(visit, table), ...(isStopped ? [] : note(refusals.notNow).replies));
    },
  },
);

/** Later weeks are announced by the bot itself, so it must be able to post here. */
export function weeklyRefusal(visit: ServerVisit): Answer | undefined {
  const cannotPost = !mayPostIn(visit, visit.channel ?? '');
  return refusalOf(visit, 'manager') ?? (cannotPost ? note(visit.words.race.weekly.cannotPost) : undefined);
}

async function setWeekly(visit: ServerVisit, id: RaceId, isWeekly: boolean): Promise<Answer | undefined> {
  const { play, words } = visit;
  if (isWeekly && !(await play.servers.allows(id.server, 'races'))) return note(words.race.refusals.off);
  const refusal = isWeekly ? weeklyRefusal(visit) : refusalOf(visit, 'manager');
  return (
    refusal ??
    ((await play.races.setWeekly(id, isWeekly, visit)) ? undefined : note(words.race.refusals.notNow))
  );
}

export const weekly = control(
  'weekly',
  { race: gameId },
  {
    needs: 'panel',
    async run(visit, { race }, picked): Promise<Answer> {
      const [id, isWeekly] = [{ server: visit.server, race }, flag.read(picked)];
      if (isWeekly === undefined) return notOurs(visit.words);
      const refusal = await setWeekly(visit, id, isWeekly);
      return showStandings(visit, id, 0, (message) => inPlace(message, ...(refusal?.replies ?? [])));
    },
  },
);

/** Two buttons may lead to one page, and `by` keeps their ids apart. */
export const racersPage = control(
  'racers-page',
  { race: gameId, page: count, by: oneOf(['previous', 'next', 'refresh']) },
  {
    needs: 'panel',
    run: (visit, { race, page }) => showStandings(visit, { server: visit.server, race }, page, inPlace),
  },
);

/** Without a `wanted` game it is the winner's, or if nobody moved, the par line. */
export async function watchGame(visit: Visit, id: RaceId, wanted?: string): Promise<Answer> {
  const table = await visit.play.races.standings(id, 0, visit);
  if (typeof table === 'string') return note(visit.words.race.refusals[table]);
  const by = racedBy.read(wanted ?? (table.rows[0]?.standing ? '0' : 'par'));
  if (by === undefined) return notOurs(visit.words);
  return openReplay(visit, { kind: table.kind, recording: { of: 'race', ...id, by }, at: 0 });
}

export const watch = control(
  'watch',
  { race: gameId },
  {
    needs: 'panel',
    run: (visit, { race }, picked) => watchGame(visit, { server: visit.server, race }, picked),
  },
);
