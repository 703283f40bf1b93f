import { z } from 'zod';
import { DAILY_KINDS } from '../daily/kinds.ts';
import { count, format, snowflake } from './format.ts';

const title = z.object({
  kind: z.enum(DAILY_KINDS),
  length: z.enum(['week', 'month']),
  /** The last date of that week or month. */
  last: z.iso.date(),
});
export type Title = z.infer<typeof title>;
export const titlesFormat = format('list of titles', z.object({ titles: z.array(title) }));

/** It is written before the role is asked for, so that no crash leaves a role that is never taken back. */
const holding = z.object({ role: snowflake, state: z.enum(['giving', 'given', 'refused']) });
export type Holding = z.infer<typeof holding>;
export const holdingFormat = format('holding of a role', holding);

const message = z.object({
  channel: snowflake,
  /** Left out until it has been posted. */
  id: snowflake.optional(),
  /** When it was first wanted, which tells it from one that was deleted. */
  since: count,
  /** What a post was made with, so that it can be made again. */
  post: z.object({ closesAt: count, terms: z.array(title.omit({ kind: true })) }).optional(),
});
export type MessageRecord = z.infer<typeof message>;
export const messageFormat = format('note of a message', message);
