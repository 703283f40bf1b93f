// Before the outbox, pending work was in two queues, and a race and a set-up each had notes about their messages.
import { z } from 'zod';
import { racesIn, RaceStore } from './contest/races.ts';
import type { Database } from './database.ts';
import { unlessUnreadable } from './errors.ts';
import { raceKeys, retiredKeys, serverKeys, sharedKeys } from './keys.ts';
import { PostedStore } from './posted.ts';
import { changeFormat } from './records/change.ts';
import { format, stored } from './records/format.ts';
import { setupFormat } from './records/server.ts';
import { Timetable } from './timetable.ts';

const AT_ONCE = 100;

const claimFormat = format(
  'server set-up',
  z.object({
    channel: z.string().optional(),
    post: z.object({ date: z.string(), claimedAt: z.number().optional() }).optional(),
  }),
);

async function entriesOf(db: Database, key: string): Promise<[string, number][]> {
  const flat = ((await unlessUnreadable(db.run<string[]>('zrange', key, 0, -1, 'withscores'))) ?? []).flat();
  return flat.flatMap((member, at): [string, number][] => (at % 2 ? [] : [[member, Number(flat[at + 1])]]));
}

async function inBatches<Item>(items: readonly Item[], each: (item: Item) => Promise<void>): Promise<void> {
  for (let first = 0; first < items.length; first += AT_ONCE)
    await Promise.all(items.slice(first, first + AT_ONCE).map((item) => unlessUnreadable(each(item))));
}

/** Due whatever the time is, which Discord has yet to confirm, and ranked with what falls due by the clock. */
const OVERDUE = 1;

/** Moves all that to the outbox, once. If it is cut short, or two processes start together, it is safe to repeat. */
export async function carryOver(db: Database, now: number): Promise<void> {
  if (await db.run('exists', sharedKeys.carriedOver)) return;
  const [posted, races] = [new PostedStore(db), new RaceStore(db)];
  const [jobs, changes] = [new Timetable(db, 'jobs'), new Timetable(db, 'changes')];

  await inBatches(
    (await unlessUnreadable(db.run<string[]>('smembers', sharedKeys.servers))) ?? [],
    async (server) => {
      // The first release gave no titles, so its results have asked for none.
      await jobs.put(`champions:${server}`, OVERDUE);
      await inBatches(await racesIn(db, server), async (race) => {
        const [text, id] = await db.run<(string | null)[]>('hmget', raceKeys.race(race), 'race', 'message');
        if (!text || !id) return;
        const { channel } = format('race', z.object({ channel: z.string() })).read(text);
        await posted.replace({ server, name: `race:${race.race}` }, undefined, [{ channel, id }], now);
        await db.run('hdel', raceKeys.race(race), 'message', 'refused');
      });
      // Only a race that is still open gets a start signal and a podium.
      for (const race of (await races.open(server, now)).races) {
        if (race.openedAt === undefined) await races.amend(race, { openedAt: now });
        await changes.put(changeFormat.write({ type: 'race', server, race: race.race }));
      }
    },
  );

  await inBatches(await entriesOf(db, retiredKeys.posts), async ([server, dueAt]) => {
    // A post for a day that is over has the open day's made in its place.
    await jobs.put(`post:${server}:2000-01-01`, dueAt);
    const key = serverKeys.setup(server);
    const setup = await db.run<string | null>('get', key);
    const { channel, post } = stored(claimFormat, setup)?.value ?? {};
    if (!setup || !channel || post?.claimedAt === undefined) return;
    const copy = { channel, tried: { since: post.claimedAt, marks: [] } };
    await posted.replace({ server, name: `post:${post.date}` }, undefined, [copy], now);
    const unposted = setupFormat.write({ ...setupFormat.read(setup), post: undefined });
    await db.commit([{ read: ['get', key], expected: setup }], [['set', key, unposted]]);
  });

  // Each was named `LANE:TOPIC:KEY`, and its job is `TOPIC:KEY`.
  const leased = (await entriesOf(db, retiredKeys.upkeepLeases)).map(([name]): [string, number] => [
    name,
    OVERDUE,
  ]);
  await inBatches([...(await entriesOf(db, retiredKeys.upkeep)), ...leased], ([name, dueAt]) =>
    jobs.put(name.slice(name.indexOf(':') + 1), dueAt),
  );

  for (const key of Object.values(retiredKeys)) await db.run('del', key);
  await db.run('set', sharedKeys.carriedOver, 1);
}
