import { createHash } from 'node:crypto';
import {
  AllowedMentionsTypes,
  type APIAllowedMentions,
  DiscordAPIError,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes as Codes,
  type RESTPostAPIChannelMessageJSONBody,
  Routes,
} from 'discord.js';
import { GAME_KINDS } from '../../engine/index.ts';
import { type DailyPost, POST_LEASE_MS, type PostProblem } from '../../play/index.ts';
import { english, type Words } from '../../words/index.ts';
import { row, text } from '../components.ts';
import { dotted, lines, relativeTime, roleMention, sentences, smallPrint } from '../markup.ts';
import { standingsButton } from '../standings/buttons.ts';
import { standingText } from '../standings/rows.ts';
import { dailyButton } from './buttons.ts';
import { named } from './kinds.ts';

const PROBLEMS: Partial<Record<number | string, PostProblem>> = {
  [Codes.UnknownChannel]: 'channel-gone',
  [Codes.UnknownGuild]: 'channel-gone',
  [Codes.MessageWasBlockedByAutomaticModeration]: 'blocked',
};

function yesterdayText(words: Words, { yesterday, streak }: DailyPost): string {
  const { post, yesterdays, players } = words.daily;
  const tables = yesterday
    .filter(({ entrants }) => entrants > 0)
    .map(({ kind, par, entrants, top }) =>
      lines(
        dotted(
          `**${yesterdays(named(kind))}**`,
          players({ count: entrants }),
          par !== undefined && kind !== 'puzzle' && post.par({ par }),
        ),
        ...top.map((standing) => standingText(words, kind, standing, true)),
      ),
    );
  // A streak outlives a day that was cut short, and results that their players have deleted.
  if (tables.length === 0) return streak > 0 ? post.noResults : post.nobody;
  return lines(tables.join('\n\n'), smallPrint(post.provisional));
}

function pingOf({ server, role }: DailyPost): APIAllowedMentions {
  return role === server
    ? { parse: [AllowedMentionsTypes.Everyone] }
    : { parse: [], roles: role ? [role] : [] };
}

function bodyOf(words: Words, post: DailyPost): RESTPostAPIChannelMessageJSONBody {
  const { server, channel, date, closesAt, role, streak } = post;
  const told = words.daily.post;
  const heading = lines(
    words.daily.heading({ date: words.date(date) }),
    sentences(role && roleMention(server, role), told.newDeals({ when: relativeTime(closesAt) })),
    streak > 0 ? told.streak({ days: streak }) : told.noStreak,
  );
  return {
    flags: MessageFlags.IsComponentsV2,
    components: [
      text(heading),
      text(yesterdayText(words, post)),
      row(dailyButton(words, 'puzzle')),
      row(...GAME_KINDS.map((kind) => dailyButton(words, kind))),
      row(standingsButton(words, null, post.yesterdaysDate)),
    ],
    allowed_mentions: pingOf(post),
    // Every try at one post has one nonce, so Discord makes a single message of them.
    nonce: createHash('sha256').update(`${channel}:${date}`).digest('hex').slice(0, 25),
    enforce_nonce: true,
  };
}

/** Gives the problem if Discord refuses the post for good, and throws if it is worth another try. */
export async function sendDailyPost(rest: REST, post: DailyPost): Promise<PostProblem | undefined> {
  try {
    const signal = AbortSignal.timeout(POST_LEASE_MS / 2);
    await rest.post(Routes.channelMessages(post.channel), { body: bodyOf(english, post), signal });
    return undefined;
  } catch (error) {
    const isRefusal =
      error instanceof DiscordAPIError &&
      error.code !== Codes.InvalidFormBodyOrContentType &&
      error.status !== 401;
    if (!isRefusal) throw error;
    return PROBLEMS[error.code] ?? 'no-permission';
  }
}
