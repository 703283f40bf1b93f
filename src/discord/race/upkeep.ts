import { type RaceId, raceOfUpkeep, type RaceTable } from '../../play/index.ts';
import type { Answer, Message } from '../answer.ts';
import type { Keeper } from '../keeper.ts';
import { publicWords, serverWords } from '../server-words.ts';
import type { Visit } from '../visit.ts';
import { raceMessage } from './message.ts';

// A race's public message is kept up to date in two ways: by the bot's edits, and by presses on it.

/** Discord bans a bot for many refused requests. */
const AFTER_REFUSAL_MS = 60_000;
/** A message over an hour old takes about three edits in six seconds. */
const BETWEEN_PRESSES_MS = 3000;

export const keepRace: Keeper = async ({ play, messages, now }, upkeep) => {
  const table = await play.races.table(raceOfUpkeep(upkeep));
  if (table?.message === undefined) return undefined;
  const { server, channel, message, locale, phase, refusedAt = -Infinity } = table;
  if (Math.abs(now() - refusedAt) < AFTER_REFUSAL_MS) return refusedAt + AFTER_REFUSAL_MS;
  const words = serverWords(await play.servers.setupOrDefault(server), locale);
  const outcome = await messages.edit(channel, message, raceMessage(words, table));
  if (outcome !== 'edited') await play.races.noteEdit(table, outcome);
  if (phase === 'waiting') return table.startsAt;
  return phase === 'running' ? table.endsAt : undefined;
};

/** The public message for an interaction to post or update, which then tells us where it is. */
export async function publicMessage(visit: Visit, table: RaceTable): Promise<Message> {
  return {
    ...raceMessage(await publicWords(visit), table),
    posted: ({ message }) => visit.play.races.noteMessage(table, message),
  };
}

/**
 * A press's own token can edit the pressed message whatever the channel allows the bot. That edit comes after
 * the answer, so that no board waits for it.
 */
export async function alsoRedrawing(visit: Visit, id: RaceId, answer: Answer): Promise<Answer> {
  if (visit.onPrivateMessage) return answer;
  const { races } = visit.play;
  const table = await races.table(id);
  if (!table || table.channel !== visit.channel || (table.message ?? visit.message) !== visit.message)
    return answer;
  if (!(await races.pressRedraws(table, BETWEEN_PRESSES_MS))) return answer;
  return { ...answer, retired: await publicMessage(visit, table) };
}
