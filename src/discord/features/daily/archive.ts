import { addDays, type Archive, KEPT_DAYS } from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { dailyName, resultText } from '../../board/phrasing/results.ts';
import { notOurs } from '../../kit/access.ts';
import { type Answer, inPlace, type Message, note, privately, textMessage } from '../../kit/answer.ts';
import { type Button, row } from '../../kit/components.ts';
import { control } from '../../kit/control.ts';
import { date, flag, optional } from '../../kit/fields.ts';
import { dotted, lines, smallPrint } from '../../kit/markup.ts';
import type { ServerVisit } from '../../kit/visit.ts';
import { standingsButton } from '../standings/leaderboard.ts';
import { entrySection } from './entries.ts';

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
function archiveMessage(words: Words, past: Archive): Message {
  const { dates, date, entries } = past;
  const told = words.daily.archive;
  const { dayBefore, dayAfter } = words.standings.strikes;
  const at = dates.indexOf(date);
  const first = Math.max(0, Math.min(at - Math.floor(MOST_OPTIONS / 2), dates.length - MOST_OPTIONS));
  const options = dates.slice(first, first + MOST_OPTIONS).map((value) => ({
    label: words.date(value),
    value,
    description: resultsOn(words, past, value),
    default: value === date,
  }));
  const step = (label: string, days: number): Button => {
    const to = dates[at - days];
    return archive.button(label, { date: to ?? addDays(date, days), inPlace: true }, 'grey', Boolean(to));
  };
  return textMessage(
    lines(words.daily.heading({ date: words.date(date) }), smallPrint(told.about)),
    archiveDay.menu(told.menu, {}, options),
    row(step(dayBefore, -1), step(dayAfter, 1)),
    ...entries.map((entry) => entrySection(words, dailyName(words, entry.kind), entry, false)),
    row(standingsButton(words, null, date)),
  );
}

async function showArchive(
  visit: ServerVisit,
  wanted: { date: string | null; inPlace: boolean },
): Promise<Answer> {
  const { play, player, server, words, onPrivateMessage } = visit;
  const past = await play.dailies.archive(server, player, wanted.date ?? undefined);
  if (!past) return note(words.daily.archive.none({ days: KEPT_DAYS.daily }));
  const message = archiveMessage(words, past);
  return wanted.inPlace && onPrivateMessage ? inPlace(message) : privately(message);
}

/** Without a date, the latest day. */
export const archive = control(
  'archive',
  { date: optional(date), inPlace: flag },
  { needs: 'server', run: showArchive },
);

export const archiveDay = control(
  'archive-day',
  {},
  {
    needs: 'server',
    run: (visit, _, picked) =>
      date.read(picked) ? showArchive(visit, { date: picked, inPlace: true }) : notOurs(visit.words),
  },
);
