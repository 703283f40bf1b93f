import type { ApplicationCommandOptionChoiceData } from 'discord.js';
import type { DateTime } from 'luxon';
import { localesOf, type Words } from '../../../words/index.ts';
import { quoted } from '../../kit/markup.ts';
import type { Visit } from '../../kit/visit.ts';
import { readStart, type Start } from './start-times/index.ts';

/** As long as one of Discord's suggestions can be. */
export const LONGEST_START = 100;
const SUGGESTED_HALF_HOURS = 8;

const timeText = ({ language }: Words, time: DateTime): string =>
  time.toLocaleString(
    {
      weekday: 'short',
      day: 'numeric',
      month: 'short',
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
      timeZoneName: 'shortOffset',
    },
    { locale: localesOf(language)[0] },
  );

async function read(
  { words, locale, serverLocale = locale }: Visit,
  typed: string,
  now: DateTime,
): Promise<Start> {
  if (typed.length > LONGEST_START) return { type: 'unreadable' };
  const languages = [locale, words.language, serverLocale].map((each) => each.replace(/-.*/, ''));
  return readStart(typed, now, languages);
}

/** When a race is to start, or why that cannot be told from what was typed. */
export async function startOf(
  visit: Visit,
  server: string,
  typed: string,
): Promise<{ at: number } | { refusal: string }> {
  const { play, words } = visit;
  const now = await play.races.localTime(server);
  const start = await read(visit, typed, now);
  if (start.type === 'at') return { at: start.time.toMillis() };
  const times = 'times' in start ? words.or(start.times.map((time) => `**${timeText(words, time)}**`)) : '';
  return {
    refusal: words.race.starts[start.type]({ typed: quoted(typed), zone: quoted(now.zoneName ?? ''), times }),
  };
}

/** How the text so far is understood, or with none, the next half hours. */
export async function suggestStarts(
  visit: Visit,
  typed: string,
): Promise<ApplicationCommandOptionChoiceData[]> {
  const { play, server, words } = visit;
  if (server === undefined) return [];
  const now = await play.races.localTime(server);
  const choice = (time: DateTime): ApplicationCommandOptionChoiceData<string> => ({
    name: timeText(words, time),
    value: `<t:${time.toUnixInteger()}>`,
  });
  if (!typed.trim()) {
    const last = now.startOf('hour').plus({ minutes: now.minute < 30 ? 0 : 30 });
    return Array.from({ length: SUGGESTED_HALF_HOURS }, (_, at) =>
      choice(last.plus({ minutes: 30 * (at + 1) })),
    );
  }
  const start = await read(visit, typed, now);
  if (start.type === 'at') return [choice(start.time)];
  return 'times' in start ? start.times.map(choice) : [];
}
