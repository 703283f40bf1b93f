// Requests about a channel's messages, with the bot's own token and so subject to its permissions there.
import { createHash } from 'node:crypto';
import {
  type APIAllowedMentions,
  type APIMessage,
  type APITextChannel,
  MessageFlags,
  type RequestData,
  type REST,
  Routes,
  SnowflakeUtil,
} from 'discord.js';
import type { Message } from '../kit/answer.ts';
import { sendable } from '../kit/sendable.ts';
import { type Refusal, refusalIn } from './refusals.ts';

const NOBODY: APIAllowedMentions = { parse: [] };
const PAGE = 100;
const MOST_PAGES = 10;

export function digestOf(...parts: readonly (string | Buffer)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('base64url').slice(0, 16);
}

/** Tells a message from the others in its channel: its first line and its controls, which Discord gives back as sent. */
export function markOf({ components = [] }: Partial<Pick<Message, 'components'>>): string {
  const texts: string[] = [];
  const ids: string[] = [];
  JSON.stringify(sendable(components), (name, value: unknown) => {
    if (typeof value === 'string' && name === 'content') texts.push(value);
    if (typeof value === 'string' && name === 'custom_id') ids.push(value);
    return value;
  });
  return digestOf(texts[0]?.trim().split('\n', 1)[0] ?? '', ...ids.sort());
}

// An edit keeps only the files that it lists.
const requestFor = ({ components, files = [] }: Message, more: object): RequestData => ({
  body: {
    flags: MessageFlags.IsComponentsV2,
    components: sendable(components),
    attachments: files.map(({ name }, id) => ({ id, filename: name })),
    allowed_mentions: NOBODY,
    ...more,
  },
  files: files.map(({ name, attachment }) => ({ name, data: attachment })),
});

/** Gives the message's id. Tries under one nonce within a few minutes make a single message. */
export async function post(
  rest: REST,
  channel: string,
  message: Message,
  nonce: string,
  pings = NOBODY,
): Promise<string> {
  const request = requestFor(message, { allowed_mentions: pings, nonce, enforce_nonce: true });
  return ((await rest.post(Routes.channelMessages(channel), request)) as APIMessage).id;
}

export const edit = (
  rest: REST,
  channel: string,
  id: string,
  message: Message,
): Promise<Refusal | undefined> =>
  rest.patch(Routes.channelMessage(channel, id), requestFor(message, {})).then(() => undefined, refusalIn);

/** The least id that Discord can give a message at that time. */
export const firstIdAt = (timestamp: number): string =>
  String(SnowflakeUtil.generate({ timestamp, increment: 0n, workerId: 0n, processId: 0n }));

/** Looks for a bot's message with one of these marks among those that came after the id `after`. */
export async function lookFor(
  rest: REST,
  channel: string,
  marks: readonly string[],
  after: string,
): Promise<{ id: string } | 'absent' | 'unknown'> {
  const list = (query: Record<string, string>): Promise<APIMessage[]> =>
    rest.get(Routes.channelMessages(channel), { query: new URLSearchParams(query) }) as Promise<APIMessage[]>;
  for (let pages = 0, from = after; pages < MOST_PAGES; pages++) {
    const page = await list({ after: from, limit: `${PAGE}` });
    const found = page.find((message) => message.author.bot && marks.includes(markOf(message)));
    if (found) return { id: found.id };
    if (page[0] && page.length === PAGE) from = page[0].id;
    else if (pages > 0 || page.length > 0 || (await list({ limit: '1' })).length > 0) return 'absent';
    else {
      // Without Read Message History every list is empty, but the channel still tells whether anything came.
      const { last_message_id: last } = (await rest.get(Routes.channel(channel))) as APITextChannel;
      return last && BigInt(last) > BigInt(after) ? 'unknown' : 'absent';
    }
  }
  return 'unknown';
}
