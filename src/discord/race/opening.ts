import { type GameKind, RULES } from '../../engine/index.ts';
import {
  MOST_OPEN_RACES,
  type Opened,
  RACE_MINUTES,
  type RaceId,
  type RaceSummary,
} from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { inServer } from '../access.ts';
import { type Answer, note, replyWith } from '../answer.ts';
import { row, textWithButton } from '../components.ts';
import { channelMention, dotted, lines } from '../markup.ts';
import type { Visit } from '../visit.ts';
import { joinButton, racersButton } from './buttons.ts';
import { phaseText } from './message.ts';
import { startOf } from './starts.ts';
import { publicMessage } from './upkeep.ts';

/** Each leads to its standings, where it can be cancelled even if its message has been deleted. */
const listed = (words: Words, race: RaceSummary): ReturnType<typeof textWithButton> =>
  textWithButton(
    lines(
      dotted(words.race.title({ game: RULES[race.kind].name }), channelMention(race.channel)),
      phaseText(words, race),
    ),
    racersButton(words, race.race),
  );

async function answerOpened(visit: Visit, opened: Opened): Promise<Answer> {
  const { words } = visit;
  const { refusals, rematchIsOpen, buttons } = words.race;
  switch (opened.type) {
    case 'opened': {
      const table = { ...opened.race, racers: 0, finishers: 0, page: 0, pages: 1, rows: [] };
      return replyWith(await publicMessage(visit, table), false);
    }
    case 'already-open':
      return note(rematchIsOpen, row(joinButton(buttons.join, opened.race.race)));
    case 'full': {
      const told = opened.limit === 'server' ? refusals.serverLimit : refusals.playerLimit;
      return note(
        told({ most: MOST_OPEN_RACES[opened.limit] }),
        ...opened.races.map((race) => listed(words, race)),
      );
    }
    case 'off':
      return note(refusals.off);
    case 'no-deal':
      return note(refusals.noDeal);
  }
}

export interface RaceOptions {
  readonly kind: GameKind | undefined;
  readonly minutes: number | undefined;
  readonly starts: string | undefined;
}

export function openRace(visit: Visit, options: RaceOptions): Answer | Promise<Answer> {
  const { play, player: host, channel, serverLocale: locale, words } = visit;
  const { kind = 'czarina', minutes = RACE_MINUTES.usual, starts } = options;
  return inServer(visit, async (server) => {
    if (channel === undefined) return note(words.race.refusals.notNow);
    const start = starts === undefined ? { at: undefined } : await startOf(visit, server, starts);
    if ('refusal' in start) return note(start.refusal);
    const opening = { server, channel, locale, host, kind, minutes, startsAt: start.at };
    return answerOpened(visit, await play.races.open(opening));
  });
}

/** The same game for as long, on a new deal, starting now. */
export async function openRematch(visit: Visit, id: RaceId): Promise<Answer> {
  const { play, player: host, serverLocale: locale, words } = visit;
  const last = await play.races.table(id);
  if (!last) return note(words.race.refusals.gone);
  if (last.phase !== 'over' || last.channel !== visit.channel) return note(words.race.refusals.notNow);
  const { server, channel, kind, minutes, race: after } = last;
  return answerOpened(visit, await play.races.open({ server, channel, locale, host, kind, minutes, after }));
}
