import type { ApplicationCommandOptionChoiceData } from 'discord.js';
import { type GameKind, RULES } from '../../../engine/index.ts';
import { MOST_OPEN_RACES, RACE_MINUTES, type RaceSummary } from '../../../play/index.ts';
import { readStart, startLabel, suggestStarts } from '../../../time/starts.ts';
import { type Answer, privately } from '../../kit/answer.ts';
import { row, text } from '../../kit/components.ts';
import { control } from '../../kit/control.ts';
import { lines, quoted } from '../../kit/markup.ts';
import type { ServerVisit, Visit } from '../../kit/visit.ts';
import { joinButton, racersButton } from './message.ts';
import { weeklyRefusal } from './standings.ts';
import { openPlanned, type RacePlan, startPanel } from './start-panel.ts';
import { phaseText } from './table.ts';

/** As long as one of Discord's suggestions can be. */
export const LONGEST_START = 100;

export interface RaceOptions {
  readonly kind: GameKind | undefined;
  readonly minutes: number | undefined;
  readonly starts: string | undefined;
  readonly isWeekly: boolean | undefined;
}

const languagesOf = ({ words, locale, serverLocale = locale }: Visit): string[] =>
  [locale, words.language, serverLocale].map((each) => each.replace(/-.*/, ''));

const USUAL: RacePlan = { kind: 'czarina', minutes: RACE_MINUTES.usual, isWeekly: false };

export const openAnother = control(
  'race-another',
  {},
  { needs: 'panel', run: (visit) => openPlanned(visit, USUAL, undefined, 'panel') },
);

/** The ways into a channel's races, even if their messages are buried or deleted. */
function openRacesNote({ words }: Visit, races: readonly RaceSummary[]): Answer {
  const { list, title, buttons } = words.race;
  // Four components a race: at the server's limit, that is all that a message holds.
  const listed = races.flatMap((race, at) => [
    text(lines(at === 0 && list.heading, title({ game: RULES[race.kind].name }), phaseText(words, race))),
    row(joinButton(buttons.join, race.race), racersButton(words, race.race)),
  ]);
  const another = races.length < MOST_OPEN_RACES.server ? [row(openAnother.button(list.another, {}))] : [];
  return privately({ components: [...listed, ...another] });
}

export async function openRace(visit: ServerVisit, options: RaceOptions): Promise<Answer> {
  const { play, server, words } = visit;
  const isBare = Object.values(options).every((value) => value === undefined);
  const open = isBare ? await play.races.openIn(server, visit.channel) : [];
  if (open.length > 0) return openRacesNote(visit, open);
  const { kind = USUAL.kind, minutes = USUAL.minutes, isWeekly = false, starts: typed } = options;
  const plan = { kind, minutes, isWeekly };
  const refusal = isWeekly && weeklyRefusal(visit);
  if (refusal) return refusal;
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
