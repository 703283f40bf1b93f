import { type MessageRecord, type Setup, unlessUnreadable } from '../../store/index.ts';
import type { Context } from '../context.ts';
import { closedOf } from '../modes/attempt.ts';
import { type DayTable, dayTables, lastHourOf } from './days.ts';
import { requestEdit } from './upkeep.ts';

/** Three tables of this many, with the longest names, stay within Discord's limits on a message's size. */
const PLACES_SHOWN = 10;

/** The channel whose one message a day gathers the results, unless they come as cards or not at all. */
export const gatheringChannel = ({ channel, resultCards, gatherResults }: Setup): string | undefined =>
  resultCards && gatherResults ? channel : undefined;

export interface Gathered {
  readonly date: string;
  readonly setup: Setup;
  readonly message: MessageRecord;
  /** When the day's attempts stop, unless they have. */
  readonly provisionalUntil: number | undefined;
  readonly tables: readonly (DayTable & { readonly playing: readonly string[] })[];
}

/** The message that holds a day's results. */
export class Gathering {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Has the day's message posted in a channel, or brought up to date. False if its record cannot be read. */
  async request(server: string, date: string, channel: string): Promise<boolean> {
    const { store, now } = this.#context;
    const id = { server, topic: 'results', date } as const;
    const found = await unlessUnreadable(store.messages.read(id).then((before) => ({ before })));
    if (!found) return false;
    if (found.before?.channel !== channel)
      await store.messages.replace(id, found.before, { channel, since: now() });
    await requestEdit(this.#context, { ...id, channel });
    return true;
  }

  async read(server: string, date: string): Promise<Gathered | undefined> {
    const { messages, servers, contests } = this.#context.store;
    const message = await messages.read({ server, topic: 'results', date });
    if (!message) return undefined;
    const provisionalUntil = await lastHourOf(this.#context, server, date);
    const tables = (await dayTables(this.#context, server, date, PLACES_SHOWN)).map(async (table) => {
      const playing = table.top.map(async ({ player }) => {
        const kept = await unlessUnreadable(contests.attempt({ server, date, kind: table.kind, player }));
        return kept?.attempt && !closedOf(kept.attempt.value, !provisionalUntil) ? [player] : [];
      });
      return { ...table, playing: (await Promise.all(playing)).flat() };
    });
    const [filled, { value: setup }] = await Promise.all([Promise.all(tables), servers.setup(server)]);
    return { date, setup, message, provisionalUntil, tables: filled };
  }

  /** Without an id there is no such message, and the next player to finish asks for a new one. */
  notePosted(server: string, { date, message }: Gathered, id: string | undefined): Promise<void> {
    const record = id === undefined ? undefined : { ...message, id };
    return this.#context.store.messages.replace({ server, topic: 'results', date }, message, record);
  }
}
