import type { DayTable } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { dotted } from '../markup.ts';

/** Par is a count of moves, so it means something only beside a win. */
export const tableHeading = (
  { daily }: Words,
  title: string,
  { kind, par, entrants, top }: DayTable,
): string =>
  dotted(
    `**${title}**`,
    daily.players({ count: entrants }),
    kind !== 'puzzle' && par !== undefined && top.some(({ wins }) => wins > 0) && daily.post.par({ par }),
  );
