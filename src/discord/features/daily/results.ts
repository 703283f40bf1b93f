import { GAME_KINDS } from '../../../engine/index.ts';
import type { DailyKind, DayResults, DayTable, Setup } from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { dailyName, named } from '../../board/phrasing/results.ts';
import { mayPostIn } from '../../kit/access.ts';
import type { Message } from '../../kit/answer.ts';
import { type Button, row, text } from '../../kit/components.ts';
import { date, snowflake } from '../../kit/fields.ts';
import type { Outbox } from '../../kit/job.ts';
import { dotted, lines, relativeTime, smallPrint } from '../../kit/markup.ts';
import { serverWords } from '../../kit/visit.ts';
import { postedMessage, type PostedMessage } from '../../outbox/posted-message.ts';
import { standingsButton } from '../standings/leaderboard.ts';
import { standingText } from '../standings/rows.ts';
import { enterDay } from './entries.ts';

/** Par is a count of moves, so it means something only beside a win. */
export const tableHeading = (
  { daily }: Words,
  title: string,
  { kind, par, entrants, top }: DayTable,
): string =>
  dotted(
    `**${title}**`,
    daily.players({ count: entrants }),
    kind !== 'puzzle' && par !== undefined && top.some(({ wins }) => wins > 0) && daily.post.par({ par }),
  );

function resultsMessage({ date, setup, tables, provisionalUntil }: DayResults): Message {
  const words = serverWords(setup);
  const told = words.daily.gathered;
  const lists = tables.map((table) => {
    const { kind, top, entrants, playing } = table;
    return lines(
      tableHeading(words, dailyName(words, kind), table),
      ...top.map((standing) =>
        dotted(standingText(words, kind, standing, true), playing.includes(standing.player) && told.playing),
      ),
      entrants > top.length && smallPrint(told.more({ count: entrants - top.length })),
    );
  });
  const footing = provisionalUntil ? told.open({ when: relativeTime(provisionalUntil) }) : told.final;
  // Dated, since they stay through the last hour, when another day is open.
  const play = (kind: DailyKind): Button =>
    enterDay.button(words.daily.buttons.play(named(kind)), { kind, date }, 'green');
  const playRows = [row(play('puzzle')), row(...GAME_KINDS.map(play))];
  return {
    components: [
      text(told.heading({ date: words.date(date) })),
      ...(lists.length > 0 ? lists : [told.none]).map(text),
      text(smallPrint(footing)),
      ...(provisionalUntil ? playRows : []),
      row(standingsButton(words, null, date)),
    ],
  };
}

/** Scores of attempts that go on are gathered for this long, or every card sent home would cost an edit. */
const SCORES_GATHERED_MS = 60_000;

/** The channel whose one message a day gathers the results, unless they come as cards or not at all. */
export function gatheringChannel(outbox: Outbox, server: string, setup: Setup): string | undefined {
  const { channel, results } = setup;
  if (channel === undefined || results !== 'gathered') return undefined;
  const guild = outbox.guild(server);
  return !guild || mayPostIn({ guild }, channel) ? channel : undefined;
}

/** Posted when a day's first player finishes. One that is left behind in another channel is kept up to date too. */
export const dayResults: PostedMessage<{ server: string; date: string }> = postedMessage(
  'results',
  { server: snowflake, date },
  {
    priority: 'scheduled',

    async follow(outbox, change) {
      const { type, server } = change;
      if (type === 'race') return;
      if (type === 'finish') return outbox.refresh(dayResults, { server, date: change.date });
      const dates =
        type === 'setup'
          ? [(await outbox.play.servers.state(server)).open.date]
          : type === 'removal'
            ? change.dates
            : [change.date];
      for (const { key } of await dayResults.noted(outbox, server))
        if (dates.includes(key.date))
          await outbox.refresh(
            dayResults,
            key,
            type === 'score' ? outbox.now() + SCORES_GATHERED_MS : undefined,
          );
    },

    async draw(outbox, { server, date }, copies) {
      const channel = gatheringChannel(outbox, server, (await outbox.play.servers.state(server)).setup);
      if (channel === undefined && !copies) return undefined;
      const results = await outbox.play.dayResults(server, date);
      const { tables, provisionalUntil, isRecent } = results;
      // One that was deleted comes back only while there are results still to come.
      const isFirst = !copies || (copies.length > 0 && copies.every(({ id }) => !id));
      const isWanted = tables.length > 0 && (provisionalUntil !== undefined || (isFirst && isRecent));
      return {
        message: () => resultsMessage(results),
        postIn: isWanted ? channel : undefined,
        againAt: provisionalUntil,
      };
    },
  },
);
