import { addDays, type Archive, KEPT_DAYS } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { inServer } from '../access.ts';
import { type Answer, inPlace, type Message, note, privately, textMessage } from '../answer.ts';
import { type Button, button, menu, row } from '../components.ts';
import { date as dateField } from '../control-fields.ts';
import type { ControlOf } from '../controls.ts';
import { dotted, lines, smallPrint } from '../markup.ts';
import { notOurs } from '../phrasing/denials.ts';
import { resultText } from '../phrasing/results.ts';
import { standingsButton } from '../standings/buttons.ts';
import type { Visit } from '../visit.ts';
import { entrySection } from './entries.ts';
import { dailyName } from './kinds.ts';

const MOST_OPTIONS = 25;
const LONGEST_DESCRIPTION = 100;

function resultsOn(words: Words, { results }: Archive, date: string): string {
  const own = results.filter((result) => result.date === date && !result.unplayed && !result.struck);
  const texts = own.map(
    (result) => `${dailyName(words, result.kind)}: ${resultText(words, result.kind, result)}`,
  );
  while (dotted(...texts).length > LONGEST_DESCRIPTION) texts.pop();
  return dotted(...texts) || words.daily.panel.notPlayed;
}

/** The menu holds the days around this one, so that two picks reach any. Controls come first, and so stay put. */
function archiveMessage(words: Words, archive: Archive): Message {
  const { dates, date, entries } = archive;
  const told = words.daily.archive;
  const { dayBefore, dayAfter } = words.standings.strikes;
  const at = dates.indexOf(date);
  const first = Math.max(0, Math.min(at - Math.floor(MOST_OPTIONS / 2), dates.length - MOST_OPTIONS));
  const options = dates.slice(first, first + MOST_OPTIONS).map((value) => ({
    label: words.date(value),
    value,
    description: resultsOn(words, archive, value),
    default: value === date,
  }));
  const step = (label: string, days: number): Button => {
    const to = dates[at - days];
    return button(
      label,
      { type: 'archive', date: to ?? addDays(date, days), inPlace: true },
      'grey',
      Boolean(to),
    );
  };
  return textMessage(
    lines(words.daily.heading({ date: words.date(date) }), smallPrint(told.about)),
    menu(told.menu, { type: 'archive-day' }, options),
    row(step(dayBefore, -1), step(dayAfter, 1)),
    ...entries.map((entry) => entrySection(words, dailyName(words, entry.kind), entry, false)),
    row(standingsButton(words, null, date)),
  );
}

export function showArchive(
  visit: Visit,
  control: Omit<ControlOf<'archive'>, 'type'>,
): Answer | Promise<Answer> {
  const { play, player, words, onPrivateMessage } = visit;
  return inServer(visit, async (server) => {
    const archive = await play.dailies.archive(server, player, control.date ?? undefined);
    if (!archive) return note(words.daily.archive.none({ days: KEPT_DAYS.daily }));
    const message = archiveMessage(words, archive);
    return control.inPlace && onPrivateMessage ? inPlace(message) : privately(message);
  });
}

export function chooseArchiveDay(visit: Visit, value: string): Answer | Promise<Answer> {
  const date = dateField.read(value);
  return date ? showArchive(visit, { date, inPlace: true }) : notOurs(visit.words);
}
