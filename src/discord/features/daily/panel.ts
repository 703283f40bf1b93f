import type { SlashCommandStringOption } from 'discord.js';
import { GAME_KINDS } from '../../../engine/index.ts';
import { DAILY_KINDS, type DailyKind } from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { dailyName, named } from '../../board/phrasing/results.ts';
import { type Answer, note } from '../../kit/answer.ts';
import { choiceOption, chosen, type Options } from '../../kit/command.ts';
import { row } from '../../kit/components.ts';
import { lines, relativeTime, sentences } from '../../kit/markup.ts';
import type { ServerVisit } from '../../kit/visit.ts';
import { lessonButtons } from '../learn.ts';
import { standingsButton } from '../standings/leaderboard.ts';
import { noteVisitor } from '../standings/rows.ts';
import { archive } from './archive.ts';
import { entrySection, playDaily } from './entries.ts';

/** The `game` option of a command about dailies, which offers the puzzle too. */
export const dailyOption = (words: Words): ((option: SlashCommandStringOption) => SlashCommandStringOption) =>
  choiceOption(
    'game',
    words.options.game,
    Object.fromEntries(DAILY_KINDS.map((kind) => [kind, dailyName(words, kind)])),
  );

export const chosenDaily = (options: Options): DailyKind | undefined => chosen(options, 'game', DAILY_KINDS);

async function showDailies(visit: ServerVisit): Promise<Answer> {
  const { play, player, server, words } = visit;
  const { panel, heading, yesterdays } = words.daily;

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
      archive.button(words.daily.buttons.archive, { date: null, inPlace: false }),
    ),
    row(...lessonButtons(words, GAME_KINDS)),
  );
}

export function openDaily(visit: ServerVisit, kind: DailyKind | undefined): Promise<Answer> {
  return kind ? playDaily(visit, kind) : showDailies(visit);
}
