import { type GameKind, RULES } from '../../engine/index.ts';
import type { Entry } from '../../play/index.ts';
import { type Answer, note, privately } from '../answer.ts';
import { boardMessage } from '../board/message.ts';
import { type Button, button, row, textWithButton } from '../components.ts';
import type { ControlOf } from '../controls.ts';
import { afterDailyButtons, dailyButton, standingsButton } from '../shared-buttons.ts';
import type { Visit } from '../visit.ts';
import { counted, dateName, ordinal, relativeTime } from '../wording/phrases.ts';
import { resultText } from '../wording/results.ts';
import { inServer } from './access.ts';

export function playDaily(visit: Visit, kind: GameKind, lastHour: boolean): Answer | Promise<Answer> {
  return inServer(visit, async (server) => {
    const entered = await visit.play.dailies.enter(server, visit.player, kind, lastHour);
    if (entered.type === 'board') return privately(boardMessage(entered.board));
    if (entered.type === 'no-deal-yet')
      return note('I couldn’t prepare today’s deal just now. Please try again.');
    return note(
      `You used today’s attempt before deleting your data. The next deal comes ${relativeTime(entered.closesAt)}.`,
    );
  });
}

function entryText({ kind, state, result, place, entrants }: Entry): string {
  if (!result) {
    const yours = state === 'spent' ? 'Attempt used' : 'Not played';
    return entrants === 0 ? yours : `${yours} · ${counted(entrants, 'player')}`;
  }
  if (place === undefined) return result.struck ? 'Struck from the standings' : 'Opened, no move made';
  return `${state === 'playing' ? 'In progress' : 'Finished'}: ${resultText(kind, result)} · ${ordinal(place)} of ${entrants}`;
}

function entryButton({ kind, date, state }: Entry, isToday: boolean): Button {
  const { name } = RULES[kind];
  if (isToday && state !== 'over')
    return dailyButton(kind, state === 'playing' ? 'Continue' : `Play ${name}`);
  return button(
    state === 'playing' ? 'Continue' : 'Open',
    { type: 'day', kind, date },
    state === 'playing' ? 'green' : 'grey',
  );
}

function showDailies(visit: Visit): Answer | Promise<Answer> {
  return inServer(visit, async (server) => {
    const { date, closesAt, serverStreak, today, yesterday } = await visit.play.dailies.overview(
      server,
      visit.player,
    );
    const section = (entry: Entry, title: string): ReturnType<typeof textWithButton> =>
      textWithButton(`**${title}**\n${entryText(entry)}`, entryButton(entry, entry.date === date));
    const streak = serverStreak > 0 ? ` Server streak: ${counted(serverStreak, 'day')}.` : '';
    return note(
      `## Dailies for ${dateName(date)}\nThe same winnable deals for the whole server, one attempt each. New ones ${relativeTime(closesAt)}.${streak}`,
      ...today.map((entry) => section(entry, RULES[entry.kind].name)),
      ...yesterday
        .filter(({ wasDealt }) => wasDealt)
        .map((entry) => section(entry, `Yesterday’s ${RULES[entry.kind].name}`)),
      row(standingsButton(null, date)),
    );
  });
}

export function openDaily(visit: Visit, kind: GameKind | undefined): Answer | Promise<Answer> {
  return kind ? playDaily(visit, kind, true) : showDailies(visit);
}

/** One day's game: the player's own board, or if they had none, what a past daily offers. */
export function showDay(visit: Visit, { kind, date }: ControlOf<'day'>): Answer | Promise<Answer> {
  return inServer(visit, async (server) => {
    const board = await visit.play.dailies.board({ server, date, kind }, visit.player);
    if (board) return privately(boardMessage(board));
    return note(
      `You have no attempt at the **Daily ${RULES[kind].name}** of ${dateName(date)}.`,
      row(...afterDailyButtons(server, kind, date)),
    );
  });
}
