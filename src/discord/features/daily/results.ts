import { GAME_KINDS } from '../../../engine/index.ts';
import { type DayTable, type Gathered, gatheringChannel } from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { dailyName } from '../../board/phrasing/results.ts';
import type { Message } from '../../kit/answer.ts';
import { row, text } from '../../kit/components.ts';
import type { Keeper } from '../../kit/keeper.ts';
import { dotted, lines, relativeTime, smallPrint } from '../../kit/markup.ts';
import { serverWords } from '../../kit/visit.ts';
import { standingsButton } from '../standings/leaderboard.ts';
import { standingText } from '../standings/rows.ts';
import { dailyButton } from './entries.ts';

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

function gatheredMessage({ date, setup, tables, provisionalUntil }: Gathered): Message {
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
  const playRows = [
    row(dailyButton(words, 'puzzle')),
    row(...GAME_KINDS.map((kind) => dailyButton(words, kind))),
  ];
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

/** Posts a day's results message when its first player finishes, and edits it from then on. */
export const keepResults: Keeper = async ({ play, messages }, { key, lane }) => {
  const [server = '', date = ''] = key.split(':');
  const gathered = await play.gathering.read(server, date);
  if (gathered?.message.channel !== lane) return undefined;
  const { message, setup, tables, provisionalUntil } = gathered;
  const wording = gatheredMessage(gathered);
  if (message.id !== undefined) {
    const outcome = await messages.edit(lane, message.id, wording);
    if (outcome !== 'gone') return outcome === 'edited' ? provisionalUntil : undefined;
  }
  // One that was deleted comes back only while there are results still to come.
  const isWanted = gatheringChannel(setup) === lane && tables.length > 0 && (!message.id || provisionalUntil);
  const sent =
    isWanted && (await messages.post(lane, `results:${date}:${message.id ?? message.since}`, wording));
  const id = sent && 'id' in sent ? sent.id : undefined;
  await play.gathering.notePosted(server, gathered, id);
  return id === undefined ? undefined : provisionalUntil;
};
