import { expect, test } from 'vitest';
import { changeFormat } from '../../src/store/index.ts';
import { readControl } from '../support/controls.ts';
import { fixture, restore } from '../support/formats.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { movesShown, Player } from '../support/player.ts';
import { raceOf, racePostsIn } from '../support/races.ts';
import { HOUR, startWorld, type World } from '../support/world.ts';

const controls = fixture('race-controls-1') as Record<string, { game?: { player: string } }>;

const RACES = { over: '50fa456097', rematch: '7db1f6734e', waiting: 'f9c42b87c3', cancelled: '3efe792f4f' };

async function restoreInto(world: World) {
  const { discord } = world;
  const server = discord.addServer({ name: 'Old', id: '910000000000000002' });
  const channel = server.addChannel({ name: 'old', id: '940000000000000002' });
  const players = ['Ann', 'Bob', 'Cy'].map(
    (name, at) => new Player(discord, discord.addUser({ name, id: `92000000000000001${at + 1}` }), channel),
  );
  server.addManager(players[0]!.user);
  // The races' messages are not in this Discord.
  discord.inject({ route: 'editMessage', code: 10008, times: Infinity });
  await world.redis.sadd('patience:servers', server.id);
  await restore(world, 'race-records-1');
  return players as [Player, Player, Player];
}

const press = async (player: Player, id: string, value?: string) =>
  player.forge(await player.run('privacy'), id, value);

test('every race record of format 1 opens whole', async () => {
  const [ann, bob, cy] = await restoreInto(await startWorld());
  expect((await press(cy, `1:racers:${RACES.over}`)).text).toMatch(/🥇 Ann · won in 101 moves\n🥈 Bob/);
  expect((await press(cy, `1:replays:${RACES.over}`)).text).toContain('played by Ann\nMove 0 of 101');
  expect((await press(ann, `1:rematch:${RACES.over}`)).text).toContain('already open');
  expect(movesShown(await press(bob, `1:join:${RACES.rematch}`))).toBe(12);
  expect((await press(cy, `1:join:${RACES.rematch}`)).text).toContain('You used your attempt');
  expect((await press(cy, `1:racers:${RACES.waiting}`)).text).toMatch(/<t:1799438400:F>.*90 minutes.*Bob/s);
  expect((await press(cy, `1:join:${RACES.cancelled}`)).text).toContain('was cancelled');
});

test('every control id of a race keeps its meaning, and is answered', async () => {
  const players = await restoreInto(await startWorld());
  for (const [id, meaning] of Object.entries(controls)) {
    expect(readControl(id), id).toEqual(meaning);
    const player = players.find(({ user }) => user.id === meaning.game?.player) ?? players[0];
    const answer = await press(player, id, { menu: '1:d', watch: 'par', jump: '0:10' }[id.split(':')[1]!]);
    expect(answer.text, id).not.toMatch(/don’t recognise|went wrong|can’t read|no longer stored/);
  }
});

test('after an upgrade, only races that were still open get a start signal and a podium', async () => {
  const world = await startWorld();
  const [ann, bob] = await restoreInto(world);
  const postsAt = async (time: number) => {
    await outboxIsIdle(world);
    world.clock.now = time;
    await outboxIsIdle(world);
    return racePostsIn(world, ann.channel);
  };
  await world.store.changes.put(
    changeFormat.write({ type: 'race', server: ann.channel.server!.id, race: RACES.over }),
  );
  await ann.press(await press(ann, `1:join:${RACES.rematch}`), /^Draw/);
  expect(await postsAt(world.clock.now)).toMatchObject({ starts: [], podiums: [] });
  const { podiums } = await postsAt(world.clock.now + HOUR);
  expect(podiums.map(raceOf)).toEqual([RACES.rematch]);
  const { starts } = await postsAt(1_799_438_400_000);
  expect(starts.map(({ pinged }) => pinged.users)).toEqual([[bob.user.id]]);
});
