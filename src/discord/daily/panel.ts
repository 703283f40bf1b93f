import { GAME_KINDS } from '../../engine/index.ts';
import type { DailyKind, Entered, Entry } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { inServer } from '../access.ts';
import { type Answer, note, privately } from '../answer.ts';
import { boardMessage } from '../board/message.ts';
import { type Button, button, row, textWithButton } from '../components.ts';
import type { ControlOf } from '../controls.ts';
import { lessonButtons } from '../lesson/buttons.ts';
import { dotted, lines, relativeTime, sentences } from '../markup.ts';
import { resultText } from '../phrasing/results.ts';
import { standingsButton } from '../standings/buttons.ts';
import { noteName } from '../standings/names.ts';
import type { Visit } from '../visit.ts';
import { afterDailyButtons } from './buttons.ts';
import { dailyName, named } from './kinds.ts';

function enter(visit: Visit, entering: (server: string) => Promise<Entered>): Answer | Promise<Answer> {
  const { words } = visit;
  return inServer(visit, async (server) => {
    const entered = await entering(server);
    switch (entered.type) {
      case 'board':
        await noteName(visit, server);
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

function entryText(words: Words, { kind, state, result, place, entrants }: Entry): string {
  const { panel, players } = words.daily;
  if (state === 'unreadable') return panel.unreadable;
  if (!result)
    return dotted(
      state === 'spent' ? panel.spent : panel.notPlayed,
      entrants > 0 && players({ count: entrants }),
    );
  if (result.struck) return panel.struck;
  if (result.unplayed) return panel.opened;
  if (place === undefined) return resultText(words, kind, result);
  return (state === 'playing' ? panel.playing : panel.finished)({
    result: resultText(words, kind, result),
    place,
    entrants,
  });
}

/** Each names its date, because the panel may be pressed after the day has turned. */
function entryButton(words: Words, { kind, date, state }: Entry, isToday: boolean): Button {
  const { buttons } = words.daily;
  if (state === 'playing') return button(buttons.continue, { type: 'day', kind, date }, 'green');
  if (!isToday || state === 'over') return button(buttons.open, { type: 'day', kind, date });
  return button(buttons.play(named(kind)), { type: 'enter', kind, date }, 'green');
}

function showDailies(visit: Visit): Answer | Promise<Answer> {
  const { play, player, words } = visit;
  const { panel, heading, yesterdays } = words.daily;
  return inServer(visit, async (server) => {
    await noteName(visit, server);
    const { date, closesAt, serverStreak, today, yesterday } = await play.dailies.overview(server, player);
    const section = (entry: Entry, title: string): ReturnType<typeof textWithButton> =>
      textWithButton(
        lines(`**${title}**`, entryText(words, entry)),
        entryButton(words, entry, entry.date === date),
      );
    return note(
      lines(
        heading({ date: words.date(date) }),
        sentences(
          panel.about({ when: relativeTime(closesAt) }),
          serverStreak > 0 && panel.streak({ days: serverStreak }),
        ),
      ),
      ...today.map((entry) => section(entry, dailyName(words, entry.kind))),
      ...yesterday
        .filter(({ wasDealt }) => wasDealt)
        .map((entry) => section(entry, yesterdays(named(entry.kind)))),
      row(standingsButton(words, null, date)),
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
