import type { ApplicationCommandOptionChoiceData } from 'discord.js';
import type { GameKind } from '../../../engine/index.ts';
import { RACE_MINUTES } from '../../../play/index.ts';
import { readStart, startLabel, suggestStarts } from '../../../time/starts.ts';
import { type Answer, privately } from '../../kit/answer.ts';
import { quoted } from '../../kit/markup.ts';
import type { ServerVisit, Visit } from '../../kit/visit.ts';
import { openPlanned, startPanel } from './start-panel.ts';

/** As long as one of Discord's suggestions can be. */
export const LONGEST_START = 100;

export interface RaceOptions {
  readonly kind: GameKind | undefined;
  readonly minutes: number | undefined;
  readonly starts: string | undefined;
}

const languagesOf = ({ words, locale, serverLocale = locale }: Visit): string[] =>
  [locale, words.language, serverLocale].map((each) => each.replace(/-.*/, ''));

export async function openRace(visit: ServerVisit, options: RaceOptions): Promise<Answer> {
  const { play, server, words } = visit;
  const { kind = 'czarina', minutes = RACE_MINUTES.usual, starts: typed } = options;
  const plan = { kind, minutes };
  if (typed === undefined) return openPlanned(visit, plan);
  const now = await play.races.localTime(server);
  const start = await readStart(typed.slice(0, LONGEST_START), now, languagesOf(visit));
  if (start.type === 'exact') return openPlanned(visit, plan, start.time);
  const { read, unread, past, tooFar } = words.race.starts;
  const remarks = {
    read: read({ typed: quoted(typed) }),
    unread: unread({ typed: quoted(typed) }),
    past,
    tooFar,
  };
  return privately(startPanel(words, plan, now, start.times[0], remarks[start.type]));
}

export async function startSuggestions(
  visit: Visit,
  typed: string,
): Promise<ApplicationCommandOptionChoiceData[]> {
  const { play, server, words } = visit;
  if (server === undefined) return [];
  const now = await play.races.localTime(server);
  const times = await suggestStarts(typed.slice(0, LONGEST_START), now, languagesOf(visit));
  return times.map((time) => ({
    name: startLabel(time, words.language),
    value: `<t:${time.toUnixInteger()}>`,
  }));
}
