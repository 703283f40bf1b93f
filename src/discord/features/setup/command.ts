import { lookUpZone, minuteOfDay, suggestZones, zonesByClock } from '../../../time/zones.ts';
import type { Language, Words } from '../../../words/index.ts';
import { type Answer, inPlace, type Message, privately, textMessage } from '../../kit/answer.ts';
import { control } from '../../kit/control.ts';
import { optional, snowflake } from '../../kit/fields.ts';
import { lines, quoted, smallPrint } from '../../kit/markup.ts';
import type { ServerVisit } from '../../kit/visit.ts';
import { change, type SetupView } from './changes.ts';
import { hourOfDay, postLanguage, setupPanel, ZONES_IN_MENU } from './panel.ts';
import { championsText, notices, pingText, summary } from './summary.ts';

const ZONES_BY_NAME = 10;

export interface SetupOptions {
  readonly channel: string | undefined;
  readonly role: string | undefined;
  readonly champions: string | undefined;
  readonly hour: number | undefined;
  readonly timezone: string | undefined;
  readonly language: Language | 'auto' | undefined;
}

function zoneSuggestions(words: Words, options: SetupOptions, now: number): Message {
  const told = words.setup;
  const {
    channel = null,
    role = null,
    hour = null,
    champions = null,
    language = null,
    timezone = '',
  } = options;
  const typed = quoted(timezone);
  const named = suggestZones(timezone, ZONES_BY_NAME, words.language);
  const isUnknown = named.length === 0 && minuteOfDay(timezone) === undefined;
  const zones = (named.length > 0 ? named : zonesByClock(timezone, now, ZONES_IN_MENU, words.language)).map(
    ({ id, label }) => ({ label, value: id }),
  );
  return textMessage(
    isUnknown ? told.unknownZone({ typed }) : told.unclearZone({ typed }),
    chooseZone.menu(told.zoneMenu, { channel, role, hour, champions, language }, zones),
  );
}

/** It takes the place of a menu, under a finger that could be anywhere, so it has no controls. */
const zoneChosen = (visit: ServerVisit, view: SetupView): Message =>
  textMessage(
    lines(
      summary(visit, view),
      pingText(visit, view.setup),
      championsText(visit, view.setup),
      notices(visit, view),
      smallPrint(visit.words.setup.switchesElsewhere),
    ),
  );

async function apply(visit: ServerVisit, options: SetupOptions, show: typeof setupPanel): Promise<Message> {
  const { channel, role, champions, hour, timezone, language } = options;
  const zone = timezone === undefined ? undefined : await lookUpZone(timezone);
  if (timezone !== undefined && !zone)
    return zoneSuggestions(visit.words, options, +(await visit.play.races.localTime(visit.server)));
  const view = await change(visit, {
    ...(zone && { zone }),
    ...(hour !== undefined && { hour }),
    ...(channel && { channel }),
    ...(role && { role }),
    ...(champions && { championsRole: champions }),
    ...(language && { language }),
  });
  return show(visit, view);
}

export async function showSetup(visit: ServerVisit, options: SetupOptions): Promise<Answer> {
  return privately(await apply(visit, options, setupPanel));
}

/** A menu of suggested zones, with the rest of the command that they were suggested for. */
export const chooseZone = control(
  'zone-with',
  {
    channel: optional(snowflake),
    role: optional(snowflake),
    hour: optional(hourOfDay),
    champions: optional(snowflake),
    language: optional(postLanguage),
  },
  {
    needs: 'manager',
    async run(visit, given, timezone): Promise<Answer> {
      const options = {
        channel: given.channel ?? undefined,
        role: given.role ?? undefined,
        champions: given.champions ?? undefined,
        hour: given.hour ?? undefined,
        language: given.language ?? undefined,
        timezone,
      };
      return inPlace(await apply(visit, options, zoneChosen));
    },
  },
);
