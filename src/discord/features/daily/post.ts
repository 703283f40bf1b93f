import { AllowedMentionsTypes, type APIAllowedMentions } from 'discord.js';
import { GAME_KINDS } from '../../../engine/index.ts';
import {
  type DailyPost,
  dayAfter,
  type Honours,
  type Named,
  postsStating,
  nextPostAt,
  todaysPost,
  wantsPost,
} from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { dailyName, named } from '../../board/phrasing/results.ts';
import type { Message } from '../../kit/answer.ts';
import { row, text } from '../../kit/components.ts';
import { date, snowflake } from '../../kit/fields.ts';
import type { Outbox } from '../../kit/job.ts';
import {
  dotted,
  lines,
  nameText,
  relativeTime,
  roleMention,
  sentences,
  smallPrint,
} from '../../kit/markup.ts';
import { serverWords } from '../../kit/visit.ts';
import { type PostedMessage, postedMessage } from '../../outbox/posted-message.ts';
import { notify } from '../roles/index.ts';
import { standingsButton } from '../standings/leaderboard.ts';
import { standingText } from '../standings/rows.ts';
import { dailyButton } from './entries.ts';
import { tableHeading } from './results.ts';

/** Of those who share a title. With this many, the fullest post stays within Discord's limits on size. */
const CHAMPIONS_NAMED = 3;

function namesText(words: Words, players: readonly Named[]): string {
  const count = players.length - CHAMPIONS_NAMED;
  const names = players.slice(0, CHAMPIONS_NAMED).map(nameText);
  return words.and(count > 0 ? [...names, words.daily.post.others({ count })] : names);
}

function honoursText(words: Words, { length, champions, isProvisional }: Honours, until = 0): string {
  const told = words.daily.post;
  if (champions.length === 0) return '';
  return lines(
    told.champions[length],
    ...champions.map(({ kind, players }) =>
      dotted(`**${dailyName(words, kind)}**`, namesText(words, players)),
    ),
    isProvisional && smallPrint(told.provisionalChampions({ when: relativeTime(until) })),
  );
}

function yesterdayText(words: Words, { yesterday, provisionalUntil }: DailyPost): string {
  const tables = yesterday.map((table) =>
    lines(
      tableHeading(words, words.daily.yesterdays(named(table.kind)), table),
      ...table.top.map((standing) => standingText(words, table.kind, standing, true)),
    ),
  );
  const mayChange = tables.length > 0 && provisionalUntil !== undefined;
  return lines(tables.join('\n\n'), mayChange && smallPrint(words.daily.post.provisional));
}

function pingOf({ server, setup: { role } }: DailyPost): APIAllowedMentions {
  return role === server
    ? { parse: [AllowedMentionsTypes.Everyone] }
    : { parse: [], roles: role ? [role] : [] };
}

function postMessage(post: DailyPost): Message {
  const { server, date, closesAt, setup, streak, honours, yesterday } = post;
  const words = serverWords(setup);
  const told = words.daily.post;
  const heading = lines(
    words.daily.heading({ date: words.date(date) }),
    sentences(setup.role && roleMention(server, setup.role), told.newDeals({ when: relativeTime(closesAt) })),
    streak > 0 ? told.streak({ days: streak }) : told.noStreak,
  );
  const crowned = honours.map((each) => honoursText(words, each, post.provisionalUntil));
  const hasNotify = setup.notifyButton && setup.role !== undefined;
  return {
    components: [
      ...[heading, ...crowned, yesterdayText(words, post)].filter(Boolean).map(text),
      row(dailyButton(words, 'puzzle')),
      row(...GAME_KINDS.map((kind) => dailyButton(words, kind))),
      row(
        standingsButton(words, null, yesterday.length > 0 ? post.yesterdaysDate : date),
        ...(hasNotify ? [notify.button(words.daily.buttons.notify, {})] : []),
      ),
    ],
  };
}

async function datesPosted(outbox: Outbox, server: string): Promise<string[]> {
  const noted = await dailyPost.noted(outbox, server);
  return noted.flatMap(({ key, copies }) => (copies.length > 0 ? key.date : [])).sort();
}

/** The post at the turn of a server's day: never two in a channel, and after downtime only the open day's. */
export const dailyPost: PostedMessage<{ server: string; date: string }> = postedMessage(
  'post',
  { server: snowflake, date },
  {
    priority: 'scheduled',

    async follow(outbox, change) {
      const { type, server } = change;
      if (type === 'race') return;
      if (type === 'setup') {
        const { open } = await outbox.play.servers.state(server);
        return outbox.refresh(dailyPost, { server, date: open.date });
      }
      const posted = await datesPosted(outbox, server);
      const changed = type === 'removal' ? change.dates : [change.date];
      for (const date of new Set(changed.flatMap((played) => postsStating(played, posted))))
        await outbox.refresh(dailyPost, { server, date });
    },

    async draw(outbox, { server, date }, copies = []) {
      const { servers, dailyPost: postOf } = outbox.play;
      const state = await servers.state(server);
      const { setup, open } = state;
      const isOn = wantsPost(setup) && !(await servers.hasLeft(server));
      // Each day's post asks for the next.
      if (isOn && date === open.date)
        await outbox.refresh(dailyPost, { server, date: dayAfter(setup.calendar, date) }, open.closesAt);
      else if (isOn) await outbox.refresh(dailyPost, { server, date: open.date }, outbox.now());

      const status = isOn && date === open.date && todaysPost(state);
      // A manager who moves the post back to a channel that has it needs no second one.
      const isBack =
        status === 'left-out' && copies.some(({ channel, id }) => id && channel === setup.channel);
      const dueAt = nextPostAt(state);
      if (status && dueAt < open.closesAt && dueAt > outbox.now())
        await outbox.refresh(dailyPost, { server, date }, dueAt);
      const postIn =
        status === 'due' || isBack || (status && dueAt <= outbox.now()) ? setup.channel : undefined;
      if (postIn === undefined && copies.length === 0) return undefined;
      const post = await postOf(
        server,
        date,
        (await datesPosted(outbox, server)).findLast((each) => each < date),
      );
      const mayChange =
        post.yesterday.length > 0 || post.honours.some(({ champions }) => champions.length > 0);
      return {
        message: () => postMessage(post),
        postIn,
        pings: pingOf(post),
        againAt: mayChange ? post.provisionalUntil : undefined,
      };
    },

    async settled(outbox, key, channel, problem) {
      outbox.countDailyPost(key.server, problem ?? 'sent');
      if (problem === 'failed') return;
      await outbox.play.servers.notePost(key.server, channel, key.date, problem);
      // The panel says so, and a manager who sees no post can then ask for it.
      if (problem === 'not-confirmed')
        await outbox.posted.update(dailyPost.addressOf(key), outbox.now(), (copies) =>
          copies?.filter((copy) => copy.channel !== channel),
        );
    },
  },
);
