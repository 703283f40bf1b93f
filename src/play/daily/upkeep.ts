import { type Setup, unlessUnreadable } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { dayBefore, today } from './calendar.ts';

/** The channel whose one message a day gathers the results, unless they come as cards or not at all. */
export const gatheringChannel = ({ channel, resultCards, gatherResults }: Setup): string | undefined =>
  resultCards && gatherResults ? channel : undefined;

/** Has a server's titles worked out again, and its champions' role passed on. */
export const requestTitles = ({ store, now }: Context, server: string): Promise<void> =>
  store.upkeep.request({ topic: 'champions', lane: server, key: server }, now());

/** Has a day's results message brought up to date, in a server that has them. */
export async function requestResults(
  { store, now }: Context,
  server: string,
  setup: Setup,
  date: string,
): Promise<void> {
  const lane = gatheringChannel(setup);
  if (lane) await store.upkeep.request({ topic: 'results', lane, key: `${server}:${date}` }, now());
}

/** After a player's results have left a server's standings. */
export async function requestCorrections(context: Context, server: string): Promise<void> {
  await requestTitles(context, server);
  const setup = (await unlessUnreadable(context.store.servers.setup(server)))?.value;
  if (!setup) return;
  const { date } = today(setup.calendar, context.now());
  for (const each of [date, dayBefore(setup.calendar, date)])
    await requestResults(context, server, setup, each);
}
