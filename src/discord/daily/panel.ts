import { GAME_KINDS } from '../../engine/index.ts';
import type { DailyKind, Entered } from '../../play/index.ts';
import { inServer } from '../access.ts';
import { type Answer, note, privately } from '../answer.ts';
import { boardMessage } from '../board/message.ts';
import { button, row } from '../components.ts';
import type { ControlOf } from '../controls.ts';
import { lessonButtons } from '../lesson/buttons.ts';
import { lines, relativeTime, sentences } from '../markup.ts';
import { standingsButton } from '../standings/buttons.ts';
import { noteVisitor } from '../standings/names.ts';
import type { Visit } from '../visit.ts';
import { afterDailyButtons } from './buttons.ts';
import { entrySection } from './entries.ts';
import { dailyName, named } from './kinds.ts';

function enter(visit: Visit, entering: (server: string) => Promise<Entered>): Answer | Promise<Answer> {
  const { words } = visit;
  return inServer(visit, async (server) => {
    const entered = await entering(server);
    switch (entered.type) {
      case 'board':
        await noteVisitor(visit, server);
        return privately(boardMessage(words, entered.board));
      case 'no-deal-yet':
        return note(words.daily.noDealYet);
      case 'closed':
        return note(words.daily.closed({ date: words.date(entered.date) }));
      case 'spent':
        return note(words.daily.spent({ when: relativeTime(entered.closesAt) }));
    }
  });
}

export function playDaily(visit: Visit, kind: DailyKind, lastHour: boolean): Answer | Promise<Answer> {
  return enter(visit, (server) => visit.play.dailies.enter(server, visit.player, kind, lastHour));
}

export function enterDay(visit: Visit, { kind, date }: ControlOf<'enter'>): Answer | Promise<Answer> {
  return enter(visit, (server) => visit.play.dailies.enterOn({ server, date, kind }, visit.player));
}

function showDailies(visit: Visit): Answer | Promise<Answer> {
  const { play, player, words } = visit;
  const { panel, heading, yesterdays } = words.daily;
  return inServer(visit, async (server) => {
    await noteVisitor(visit, server);
    const { date, closesAt, serverStreak, today, yesterday } = await play.dailies.overview(server, player);
    return note(
      lines(
        heading({ date: words.date(date) }),
        sentences(
          panel.about({ when: relativeTime(closesAt) }),
          serverStreak > 0 && panel.streak({ days: serverStreak }),
        ),
      ),
      ...today.map((entry) => entrySection(words, dailyName(words, entry.kind), entry, true)),
      ...yesterday
        .filter(({ wasDealt }) => wasDealt)
        .map((entry) => entrySection(words, yesterdays(named(entry.kind)), entry, false)),
      row(
        standingsButton(words, null, date),
        button(words.daily.buttons.archive, { type: 'archive', date: null, inPlace: false }),
      ),
      row(...lessonButtons(words, GAME_KINDS)),
    );
  });
}

export function openDaily(visit: Visit, kind: DailyKind | undefined): Answer | Promise<Answer> {
  return kind ? playDaily(visit, kind, true) : showDailies(visit);
}

/** One day's game: the player's own board, or if they had none, what a past daily offers. */
export function showDay(visit: Visit, { kind, date }: ControlOf<'day'>): Answer | Promise<Answer> {
  const { play, player, words } = visit;
  return inServer(visit, async (server) => {
    const board = await play.dailies.board({ server, date, kind }, player);
    if (board) return privately(boardMessage(words, board));
    return note(
      words.daily.noAttempt({ ...named(kind), date: words.date(date) }),
      row(...afterDailyButtons(words, server, kind, date)),
    );
  });
}
