// A start that is not beyond doubt opens nothing. It presets this private panel, whose ids hold all its state.
import type { APISelectMenuOption } from 'discord.js';
import { DateTime } from 'luxon';
import { type GameKind, RULES } from '../../../engine/index.ts';
import { RACE_MINUTES } from '../../../play/index.ts';
import { dayLabel, nextHalfHour, offsetLabel, outOfRange, startChoices } from '../../../time/starts.ts';
import type { Words } from '../../../words/index.ts';
import { notOurs } from '../../kit/access.ts';
import { type Answer, inPlace, type Message, note, textMessage } from '../../kit/answer.ts';
import { row } from '../../kit/components.ts';
import { control } from '../../kit/control.ts';
import { count, flag, kind, oneOf, wholeNumber } from '../../kit/fields.ts';
import { lines, quoted, relativeTime, smallPrint } from '../../kit/markup.ts';
import type { ServerVisit } from '../../kit/visit.ts';
import { answerOpened } from './message.ts';
import { weeklyRefusal } from './standings.ts';

export interface RacePlan {
  readonly kind: GameKind;
  readonly minutes: number;
  readonly isWeekly: boolean;
}

const MENUS = ['day', 'hour', 'minute'] as const;
const minutes = wholeNumber((value) => value >= RACE_MINUTES.least && value <= RACE_MINUTES.most);

/** Without a start, it starts now. One that is opened from the panel takes the panel away. */
export async function openPlanned(
  visit: ServerVisit,
  plan: RacePlan,
  start?: DateTime,
  from?: 'panel',
): Promise<Answer> {
  const { play, server, player: host, channel, serverLocale: locale, words } = visit;
  if (channel === undefined) return note(words.race.refusals.notNow);
  const refusal = plan.isWeekly && weeklyRefusal(visit);
  if (refusal) return refusal;
  const isOnce = from === 'panel';
  const opened = await play.races.open({
    server,
    channel,
    locale,
    host,
    ...plan,
    startsAt: start?.toMillis(),
    isOnce,
  });
  const done = textMessage(words.race.starts.opened);
  if (opened.type === 'already-open') return inPlace(done);
  const answer = await answerOpened(visit, opened);
  return isOnce && opened.type === 'opened' ? { ...answer, update: done } : answer;
}

/** `at` and a menu's values are in seconds. */
export const pickStart = control(
  'start-pick',
  { kind, minutes, isWeekly: flag, menu: oneOf(MENUS) },
  {
    needs: 'server',
    async run({ play, server, words }, plan, picked): Promise<Answer> {
      const at = count.read(picked);
      if (at === undefined) return notOurs(words);
      const now = await play.races.localTime(server);
      return inPlace(startPanel(words, plan, now, DateTime.fromSeconds(at)));
    },
  },
);

export const confirmStart = control(
  'start-race',
  { kind, minutes, isWeekly: flag, at: count },
  {
    needs: 'server',
    async run(visit, { at, ...plan }): Promise<Answer> {
      const { play, server, words } = visit;
      const [now, start] = [await play.races.localTime(server), DateTime.fromSeconds(at)];
      if (outOfRange(start, now)) return inPlace(startPanel(words, plan, now, start));
      return openPlanned(visit, plan, start, 'panel');
    },
  },
);

function optionsOf(
  words: Words,
  menu: (typeof MENUS)[number],
  times: DateTime[],
  chosen: DateTime,
): APISelectMenuOption[] {
  const { starts } = words.race;
  const label = (time: DateTime): string => {
    if (menu === 'day') return dayLabel(time, words.language);
    return menu === 'hour'
      ? starts.hour({ hour: time.toFormat('HH') })
      : starts.minute({ minute: time.toFormat('mm') });
  };
  // As the clocks go back, only the offset tells two hours apart.
  const clocksChange = menu === 'hour' && times.some(({ offset }) => offset !== chosen.offset);
  return times.map((time) => ({
    label: label(time),
    value: String(time.toUnixInteger()),
    default: +time === +chosen,
    ...(clocksChange && { description: offsetLabel(time) }),
  }));
}

/** Its menus are in the zone of `now`. With no time that a race can start at, it offers the next half hour. */
export function startPanel(
  words: Words,
  plan: RacePlan,
  now: DateTime,
  wanted?: DateTime,
  remark?: string,
): Message {
  const { title, starts } = words.race;
  const problem = wanted && outOfRange(wanted, now);
  const chosen = wanted && !problem ? wanted.setZone(now.zone).startOf('minute') : nextHalfHour(now);
  const at = chosen.toUnixInteger();
  const choices = startChoices(chosen, now);
  return textMessage(
    lines(
      title({ game: RULES[plan.kind].name }),
      problem ? starts[problem] : remark,
      starts.chosen({ time: `<t:${at}:F>`, when: relativeTime(+chosen), minutes: plan.minutes }),
      plan.isWeekly && words.race.weekly.repeats,
      smallPrint(starts.zone({ zone: quoted(now.zone.name) })),
    ),
    ...MENUS.map((menu) =>
      pickStart.menu(starts.menus[menu], { ...plan, menu }, optionsOf(words, menu, choices[menu], chosen)),
    ),
    row(confirmStart.button(starts.open, { ...plan, at }, 'green')),
  );
}
