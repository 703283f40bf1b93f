import { AllowedMentionsTypes, type APIAllowedMentions } from 'discord.js';
import { GAME_KINDS } from '../../../engine/index.ts';
import type { DailyPost, Honours, Named } from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { dailyName, named } from '../../board/phrasing/results.ts';
import type { Message } from '../../kit/answer.ts';
import type { ChannelMessages } from '../../kit/channel-messages.ts';
import { row, text } from '../../kit/components.ts';
import type { Keeper } from '../../kit/keeper.ts';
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

/** Every try at one post has one name, so Discord makes a single message of them. */
export const sendDailyPost = (
  messages: ChannelMessages,
  post: DailyPost,
): ReturnType<ChannelMessages['post']> =>
  messages.post(post.channel, post.date, postMessage(post), pingOf(post));

/** A post that names champions is edited when they are final, and after a strike. */
export const keepPost: Keeper = async ({ play, messages }, { key }) => {
  const [server = '', date = ''] = key.split(':');
  const post = await play.announcer.revised(server, date);
  if (!post) return undefined;
  const outcome = await messages.edit(post.channel, post.id, postMessage(post));
  return outcome === 'edited' ? post.provisionalUntil : undefined;
};
