import { z } from 'zod';
import { count, format, snowflake, type Upgrade } from './format.ts';

/** A message in one channel. */
const copy = z.object({
  channel: snowflake,
  /** Left out until it is known to have arrived. */
  id: snowflake.optional(),
  /** Stands for what it shows, so that the same is not sent again. */
  shows: z.string().optional(),
  /** Tries that may have arrived: since when, under which nonce, and how to know each in the channel. */
  tried: z.object({ since: count, nonce: z.string().optional(), marks: z.array(z.string()) }).optional(),
  /** Since when Discord has refused to let it be edited, and when it last did. */
  refused: z.object({ since: count, at: count }).optional(),
});
export type Copy = z.infer<typeof copy>;

const posted = z.object({ since: count, copies: z.array(copy) });
export type Posted = z.infer<typeof posted>;

const DISCORD_EPOCH = 1_420_070_400_000;
const madeAt = (id: unknown): number => Number(BigInt(snowflake.parse(id)) >> 22n) + DISCORD_EPOCH;

/** A public board, a day's post or results, and a result card each had a format of their own. */
const toCopies: Upgrade = ({ game, message, channel, id, since, sent }) => {
  if (game) return { since: madeAt(message), copies: [{ channel, id: message, shows: game }] };
  if (channel) return { since, copies: [id ? { channel, id } : { channel, tried: { since, marks: [] } }] };
  if (!sent) return { since: 0, copies: [] };
  const place = z.object({ channel: snowflake, after: snowflake }).parse(sent);
  return { since: 0, copies: [{ channel: place.channel, tried: { since: madeAt(place.after), marks: [] } }] };
};

export const postedFormat = format('note of a message', posted, [toCopies]);
