import { z } from 'zod';
import { format, snowflake } from './format.ts';

const [server, date] = [snowflake, z.iso.date()];

/** What has changed in a server's standings or set-up. It names no player. */
const change = z.discriminatedUnion('type', [
  /** An attempt at a daily has a new score and goes on, or has ended. */
  z.object({ type: z.enum(['score', 'finish']), server, date }),
  /** Results on these dates were struck or deleted. */
  z.object({ type: z.literal('removal'), server, dates: z.array(date) }),
  z.object({ type: z.literal('race'), server, race: z.string() }),
  z.object({ type: z.literal('setup'), server }),
]);
export type Change = z.infer<typeof change>;
export const changeFormat = format('change', change);
