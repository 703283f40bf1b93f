import { type APISectionComponent, SnowflakeUtil } from 'discord.js';
import type { GameKind } from '../../../engine/index.ts';
import { type DailyKind, type Entered, type Entry, gameOf, today } from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { untilOpen } from '../../board/buttons.ts';
import { boardMessage } from '../../board/message.ts';
import { named, resultText } from '../../board/phrasing/results.ts';
import { type Answer, note, privately } from '../../kit/answer.ts';
import { type Button, button, row, textWithButton } from '../../kit/components.ts';
import { control } from '../../kit/control.ts';
import { dailyKind, date } from '../../kit/fields.ts';
import { dotted, lines, relativeTime } from '../../kit/markup.ts';
import type { ServerVisit } from '../../kit/visit.ts';
import { puzzleButton } from '../puzzle.ts';
import { parLine, showReplay } from '../replay.ts';
import { noteVisitor } from '../standings/rows.ts';
import { starting } from '../start.ts';

async function answerEntered(
  visit: ServerVisit,
  kind: DailyKind,
  entered: Entered,
  notice?: string,
): Promise<Answer> {
  const { words } = visit;
  switch (entered.type) {
    case 'board':
      await noteVisitor(visit, visit.server);
      return privately(boardMessage(visit, entered.board, { notice }));
    case 'no-deal-yet':
      return note(words.daily.noDealYet);
    case 'not-run':
      return note(
        words.setup.notRun(named(kind)),
        row(...entered.dailies.map((each) => dailyButton(words, each))),
      );
    case 'closed': {
      const day = { server: visit.server, kind, date: entered.date };
      const secretUntil = await visit.play.dailies.secretUntil(day);
      return note(
        words.daily.closed({ date: words.date(entered.date) }),
        row(dailyButton(words, kind, words.daily.buttons.playTodays(named(kind)))),
        row(...afterDailyButtons(words, { ...day, secretUntil })),
      );
    }
    case 'spent':
      return note(words.daily.spent({ when: relativeTime(entered.closesAt) }));
  }
}

/** An unfinished attempt of yesterday's comes first. */
export const playDaily = async (visit: ServerVisit, kind: DailyKind): Promise<Answer> =>
  answerEntered(visit, kind, await visit.play.dailies.enter(visit.server, visit.player, kind, true));

/** An earlier day's message leads to an unfinished attempt of yesterday's, or else to today's, which says so. */
export const playToday = control(
  'daily',
  { kind: dailyKind },
  {
    needs: 'server',
    async run(visit, { kind }) {
      const { play, server, player, message, words } = visit;
      const { setup, open } = await play.servers.state(server);
      const isOld =
        message !== undefined && today(setup.calendar, SnowflakeUtil.timestampFrom(message)).date < open.date;
      const entered = await play.dailies.enter(server, player, kind, isOld);
      const facts = entered.type === 'board' ? entered.board.facts : undefined;
      const isTodays = facts !== undefined && 'date' in facts && facts.date === open.date;
      return answerEntered(visit, kind, entered, isOld && isTodays ? words.daily.oldMessage : undefined);
    },
  },
);

/** The same, from a message that shows one date. */
export const enterDay = control(
  'enter',
  { kind: dailyKind, date },
  {
    needs: 'server',
    run: async (visit, day) =>
      answerEntered(
        visit,
        day.kind,
        await visit.play.dailies.enterOn({ server: visit.server, ...day }, visit.player),
      ),
  },
);

/** One day's game: the player's own board, or if they had none, what a past daily offers. */
export const showDay = control(
  'day',
  { kind: dailyKind, date },
  {
    needs: 'server',
    async run(visit, { kind, date }) {
      const { play, player, server, words } = visit;
      const board = await play.dailies.board({ server, date, kind }, player);
      if (board) return privately(boardMessage(visit, board));
      const secretUntil = await play.dailies.secretUntil({ server, date, kind });
      return note(
        words.daily.noAttempt({ ...named(kind), date: words.date(date) }),
        row(...afterDailyButtons(words, { server, kind, date, secretUntil })),
      );
    },
  },
);

export const dailyButton = (
  words: Words,
  kind: DailyKind,
  label = words.daily.buttons.play(named(kind)),
): Button => playToday.button(label, { kind }, 'green');

const practiceButton = (words: Words, server: string, kind: GameKind, date: string): Button =>
  button(words.daily.buttons.practice, starting(kind, { type: 'practice', server, date, moves: 0 }));

export const solutionButton = (words: Words, server: string, date: string): Button =>
  showReplay.button(words.replay.buttons['daily-solution'], {
    kind: gameOf({ kind: 'puzzle', date }),
    recording: { of: 'daily-solution', server, date },
    at: 1,
  });

/** What a past daily offers. Until its last hour is over, they say when they open. */
export function afterDailyButtons(
  words: Words,
  day: { server: string; kind: DailyKind; date: string; secretUntil: number | undefined },
): Button[] {
  const { server, kind, date } = day;
  if (kind === 'puzzle') return [untilOpen(day, solutionButton(words, server, date)), puzzleButton(words)];
  return [
    parLine.button(words.replay.buttons.line, { kind, date }),
    practiceButton(words, server, kind, date),
  ].map((each) => untilOpen(day, each));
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
  if (state === 'playing') return showDay.button(buttons.continue, { kind, date }, 'green');
  if (!isToday || state === 'over') return showDay.button(buttons.open, { kind, date });
  return enterDay.button(buttons.play(named(kind)), { kind, date }, 'green');
}

/** Where a player stands in one daily, beside the way into it. */
export const entrySection = (
  words: Words,
  title: string,
  entry: Entry,
  isToday: boolean,
): APISectionComponent =>
  textWithButton(lines(`**${title}**`, entryText(words, entry)), entryButton(words, entry, isToday));
