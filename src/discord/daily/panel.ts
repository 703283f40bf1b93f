import { type GameKind, RULES } from '../../engine/index.ts';
import type { Entry } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { inServer } from '../access.ts';
import { type Answer, note, privately } from '../answer.ts';
import { boardMessage } from '../board/message.ts';
import { type Button, button, row, textWithButton } from '../components.ts';
import type { ControlOf } from '../controls.ts';
import { dotted, lines, relativeTime, sentences } from '../markup.ts';
import { resultText } from '../phrasing/results.ts';
import { standingsButton } from '../standings/buttons.ts';
import type { Visit } from '../visit.ts';
import { afterDailyButtons, dailyButton } from './buttons.ts';

export function playDaily(visit: Visit, kind: GameKind, lastHour: boolean): Answer | Promise<Answer> {
  const { play, player, words } = visit;
  return inServer(visit, async (server) => {
    const entered = await play.dailies.enter(server, player, kind, lastHour);
    if (entered.type === 'board') return privately(boardMessage(words, entered.board));
    if (entered.type === 'no-deal-yet') return note(words.daily.noDealYet);
    return note(words.daily.spent({ when: relativeTime(entered.closesAt) }));
  });
}

function entryText(words: Words, { kind, state, result, place, entrants }: Entry): string {
  const { panel, players } = words.daily;
  if (!result)
    return dotted(
      state === 'spent' ? panel.spent : panel.notPlayed,
      entrants > 0 && players({ count: entrants }),
    );
  if (place === undefined) return result.struck ? panel.struck : panel.opened;
  return (state === 'playing' ? panel.playing : panel.finished)({
    result: resultText(words, kind, result),
    place,
    entrants,
  });
}

function entryButton(words: Words, { kind, date, state }: Entry, isToday: boolean): Button {
  const { buttons } = words.daily;
  if (isToday && state !== 'over')
    return dailyButton(words, kind, state === 'playing' ? buttons.continue : undefined);
  const day = { type: 'day', kind, date } as const;
  return state === 'playing' ? button(buttons.continue, day, 'green') : button(buttons.open, day);
}

function showDailies(visit: Visit): Answer | Promise<Answer> {
  const { play, player, words } = visit;
  const { panel, heading, yesterdays } = words.daily;
  return inServer(visit, async (server) => {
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
      ...today.map((entry) => section(entry, RULES[entry.kind].name)),
      ...yesterday
        .filter(({ wasDealt }) => wasDealt)
        .map((entry) => section(entry, yesterdays({ game: RULES[entry.kind].name }))),
      row(standingsButton(words, null, date)),
    );
  });
}

export function openDaily(visit: Visit, kind: GameKind | undefined): Answer | Promise<Answer> {
  return kind ? playDaily(visit, kind, true) : showDailies(visit);
}

/** One day's game: the player's own board, or if they had none, what a past daily offers. */
export function showDay(visit: Visit, { kind, date }: ControlOf<'day'>): Answer | Promise<Answer> {
  const { play, player, words } = visit;
  return inServer(visit, async (server) => {
    const board = await play.dailies.board({ server, date, kind }, player);
    if (board) return privately(boardMessage(words, board));
    return note(
      words.daily.noAttempt({ game: RULES[kind].name, date: words.date(date) }),
      row(...afterDailyButtons(words, server, kind, date)),
    );
  });
}
