import { GAME_KINDS, RULES } from '../../../engine/index.ts';
import {
  type DailyKind,
  type DayResults,
  type DayTable,
  type Group,
  type Named,
  PUZZLE_TRIES,
  type Setup,
  type Standing,
} from '../../../play/index.ts';
import { renderScores, type ScoreBar, SITTERS } from '../../../render/index.ts';
import type { Words } from '../../../words/index.ts';
import { dailyName, named } from '../../board/phrasing/results.ts';
import { mayPostIn } from '../../kit/access.ts';
import { type Message, textMessage } from '../../kit/answer.ts';
import { type Button, picture, row, text } from '../../kit/components.ts';
import { date, snowflake } from '../../kit/fields.ts';
import type { Outbox } from '../../kit/job.ts';
import { dotted, lines, nameText, relativeTime, sentences, smallPrint } from '../../kit/markup.ts';
import { serverWords } from '../../kit/visit.ts';
import { postedMessage, type PostedMessage } from '../../outbox/posted-message.ts';
import { standingsButton } from '../standings/leaderboard.ts';
import { groupText } from '../standings/rows.ts';
import { enterDay } from './entries.ts';

const FILE = 'results.png';
const QUARTERS = [3, 2, 1, 0];

type Table = DayResults['tables'][number];

/** The puzzle by tries. A deal by wins, and then by quarters of its cards. */
function barsOf({ picture: { posters } }: Words, { kind, rows }: DayTable, isDrawn: boolean): ScoreBar[] {
  const bar = (label: string, isWin: boolean, fits: (row: Standing) => boolean): ScoreBar => ({
    label,
    isWin,
    count: rows.filter((row) => row.wins > 0 === isWin && fits(row)).length,
  });
  if (kind === 'puzzle') {
    const tries = Array.from({ length: PUZZLE_TRIES }, (_, before) => before + 1);
    return [
      ...tries.map((at) => bar(posters.try({ at }), true, ({ moves }) => moves === at)),
      bar(posters.unsolved, false, () => true),
    ];
  }
  const step = RULES[kind].cards.length / QUARTERS.length;
  return [
    bar(posters.won, true, () => true),
    ...QUARTERS.map((at, index) => {
      const [from, to] = [at * step, (at + 1) * step - 1];
      // Side by side there is room to say only once what is counted.
      const label = index === 0 || !isDrawn ? posters.range({ from, to }) : `${from}–${to}`;
      return bar(label, false, ({ home }) => home >= from && home <= to);
    }),
  ];
}

function scoresPicture(words: Words, tables: readonly DayTable[]): Message {
  const charts = tables.map((table) => ({
    name: dailyName(words, table.kind),
    sitter: SITTERS[table.kind],
    bars: barsOf(words, table, true),
  }));
  const told = tables.map((table) =>
    words.daily.gathered.chart({
      name: dailyName(words, table.kind),
      bars: barsOf(words, table, false)
        .filter(({ count }) => count > 0)
        .map((bar) => words.daily.gathered.bar({ label: bar.label, count: bar.count }))
        .join('; '),
    }),
  );
  const attachment = renderScores({ title: words.picture.posters.results, charts }, words);
  return {
    components: [picture(FILE, sentences(...told))],
    files: [{ name: FILE, attachment, inWords: smallPrint(...told) }],
  };
}

function tableText(words: Words, { kind, par, rows, groups, playing }: Table): string {
  const { players, post, gathered } = words.daily;
  const entrants = rows.length;
  const rest = groups.reduce((left, { size }) => left - size, entrants);
  const isPlaying = ({ player }: Named): boolean => playing.includes(player);
  const line = (group: Group): string => {
    const isAllPlaying = group.size === group.named.length && group.named.every(isPlaying);
    const nameOf = (row: Named): string =>
      sentences(nameText(row), !isAllPlaying && isPlaying(row) && `(${gathered.playing})`);
    return dotted(
      groupText(words, { kind, entrants, isOneDay: true }, group, nameOf),
      isAllPlaying && gathered.playing,
    );
  };
  // Par is a count of moves, so it means something only beside a win.
  const hasPar = kind !== 'puzzle' && par !== undefined && rows.some(({ wins }) => wins > 0);
  return lines(
    dotted(`**${dailyName(words, kind)}**`, players({ count: entrants }), hasPar && post.par({ par })),
    ...groups.map(line),
    rest > 0 && smallPrint(gathered.more({ count: rest })),
  );
}

function resultsMessage({ date, setup, tables, provisionalUntil }: DayResults): Message {
  const words = serverWords(setup);
  const told = words.daily.gathered;
  const chart = tables.length > 0 ? scoresPicture(words, tables) : textMessage(told.none);
  const footing = provisionalUntil ? told.open({ when: relativeTime(provisionalUntil) }) : told.final;
  // Dated, since they stay through the last hour, when another day is open.
  const play = (kinds: readonly DailyKind[]): Button[] =>
    kinds
      .filter((kind) => provisionalUntil && setup.dailies.includes(kind))
      .map((kind) => enterDay.button(words.daily.buttons.play(named(kind)), { kind, date }, 'green'));
  return {
    ...chart,
    components: [
      text(told.heading({ date: words.date(date) })),
      ...chart.components,
      ...tables.map((table) => text(tableText(words, table))),
      text(smallPrint(footing)),
      row(...play(['puzzle']), standingsButton(words, null, date)),
      row(...play(GAME_KINDS)),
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
