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
const holding = z.object({
  role: snowflake,
  state: z.enum(['giving', 'given', 'refused']),
  /** When a given role was last seen to be held. */
  checkedAt: count.optional(),
});
export type Holding = z.infer<typeof holding>;
export const holdingFormat = format('holding of a role', holding);

const roleChange = z.object({ player: snowflake, role: snowflake, gives: z.boolean() });
export type RoleChange = z.infer<typeof roleChange>;
export const roleChangeFormat = format('change of a role', roleChange);
