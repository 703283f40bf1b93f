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
import { GAME_KINDS, RULES } from '../engine/index.ts';
import { type DailyPost, POST_LEASE_MS, type PostProblem } from '../play/index.ts';
import { lines, row, text } from './components.ts';
import { dailyButton, standingsButton } from './shared-buttons.ts';
import { counted, dateName, relativeTime, roleMention } from './wording/phrases.ts';
import { standingText } from './wording/results.ts';

const PROBLEMS: Partial<Record<number | string, PostProblem>> = {
  [Codes.UnknownChannel]: 'channel-gone',
  [Codes.UnknownGuild]: 'channel-gone',
  [Codes.MessageWasBlockedByAutomaticModeration]: 'blocked',
};

function yesterdayText({ yesterday }: DailyPost): string {
  const tables = yesterday
    .filter(({ entrants }) => entrants > 0)
    .map(({ kind, par, entrants, top }) =>
      lines(
        `**Yesterday’s ${RULES[kind].name}** · ${counted(entrants, 'player')}${par ? ` · par ${par}` : ''}`,
        ...top.map((standing) => standingText(kind, standing, true)),
      ),
    );
  if (tables.length === 0) return 'Nobody played yesterday.';
  return `${tables.join('\n\n')}\n-# Attempts begun yesterday have one more hour, so places may still change.`;
}

function pingOf({ server, role }: DailyPost): APIAllowedMentions {
  return role === server
    ? { parse: [AllowedMentionsTypes.Everyone] }
    : { parse: [], roles: role ? [role] : [] };
}

function bodyOf(post: DailyPost): RESTPostAPIChannelMessageJSONBody {
  const { server, channel, date, closesAt, role, streak } = post;
  const heading = lines(
    `## Dailies for ${dateName(date)}`,
    `${role ? `${roleMention(server, role)} ` : ''}New deals are out: one attempt each, closing ${relativeTime(closesAt)}.`,
    streak > 0 ? `🔥 Server streak: **${counted(streak, 'day')}**` : 'Play today to start a server streak.',
  );
  return {
    flags: MessageFlags.IsComponentsV2,
    components: [
      text(heading),
      text(yesterdayText(post)),
      row(...GAME_KINDS.map((kind) => dailyButton(kind))),
      row(standingsButton(null, post.yesterdaysDate)),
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
    await rest.post(Routes.channelMessages(post.channel), { body: bodyOf(post), signal });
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
