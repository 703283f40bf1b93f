import { type Calendar, DEFAULT_SETUP, type MessageId, unlessUnreadable } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { closingOf, dayBefore, deadlineOf, today } from './calendar.ts';
import { isWithin, TERM_LENGTHS, termOf } from './terms.ts';

export const calendarOf = async ({ store }: Context, server: string): Promise<Calendar> =>
  ((await unlessUnreadable(store.servers.setup(server)))?.value ?? DEFAULT_SETUP).calendar;

/** When the first of a date's week and month is over, last hour and all. */
export const crowningAfter = (calendar: Calendar, date: string, now: number): number =>
  deadlineOf({
    closesAt: Math.min(...TERM_LENGTHS.map((length) => closingOf(calendar, termOf(length, date).last, now))),
  });

/** Has a server's titles worked out again, and its champions' role passed on. */
export const requestTitles = ({ store, now }: Context, server: string, dueAt = now()): Promise<void> =>
  store.upkeep.request({ topic: 'champions', lane: server, key: server }, dueAt);

/** Has a post or a results message brought up to date. */
export const requestEdit = (
  { store, now }: Context,
  { server, topic, date, channel }: MessageId & { readonly channel: string },
  dueAt = now(),
): Promise<void> => store.upkeep.request({ topic, lane: channel, key: `${server}:${date}` }, dueAt);

/** After a result has left a server's standings. Without its date, only the last two days' messages are edited. */
export async function requestCorrections(context: Context, server: string, date?: string): Promise<void> {
  const { messages } = context.store;
  await requestTitles(context, server);
  const calendar = await calendarOf(context, server);
  const open = today(calendar, context.now()).date;
  const dates = date === undefined ? [open, dayBefore(calendar, open)] : [date];
  for (const message of await messages.list(server, 'results'))
    if (dates.includes(message.date)) await requestEdit(context, message);
  for (const message of await messages.list(server, 'post'))
    if (message.post?.terms.some((term) => dates.some(isWithin(term)))) await requestEdit(context, message);
}
