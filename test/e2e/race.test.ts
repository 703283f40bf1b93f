import { describe, expect, test } from 'vitest';
import { rivalsRace } from '../../src/app/playground-rivals.ts';
import { deleteData, exportOf, keysWith } from '../support/dailies.ts';
import { winningLine, wins } from '../support/games.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { idOf, labelsOf, movesShown, until } from '../support/player.ts';
import {
  MINUTE,
  openRace,
  pressOnRace,
  raceOf,
  raceThrough,
  showing,
  turnRacesOff,
} from '../support/races.ts';
import { DAY, HASTY, HOUR, startWorld } from '../support/world.ts';

const LINE = winningLine('czarina', 2);
const USUAL = { minutes: 30 };

test('two friends race, end it early, watch the replays and have a rematch', async () => {
  const world = await startWorld();
  const { discord, channel, ann, join, clock } = world;
  const cy = join('Cy');
  const race = await openRace(world, cy);
  expect(race.privateTo).toBeUndefined();
  expect(race.text).toContain(`It ends <t:${(clock.now + 30 * MINUTE) / 1000}:R>`);

  const board = await raceThrough(cy, race, LINE.slice(0, 40));
  expect(board.privateTo).toBe(cy.user);
  await showing(world, race, /1 racer\n.* Cy · [1-9]\d*\/52 home/);
  expect(movesShown(await pressOnRace(cy, race, 'Join'))).toBe(40);
  expect((await raceThrough(ann, race, LINE)).text).toMatch(/level with par.*1st of 2/s);
  await cy.press(board, 'End', 'Yes, end it');
  const running = await showing(world, race, 'Everyone has finished');
  expect(running).toMatchObject({ files: [], pinged: { users: [] } });
  expect(running.text).not.toMatch(/[♣♦♥♠]/);

  await cy.press(await pressOnRace(cy, race, 'Standings'), 'End now', 'Yes, end it');
  const podium = await showing(world, race, 'The race is over');
  expect(podium.text).toContain(`🥇 Ann · won in ${LINE.length} moves\n🥈 Cy`);
  expect(podium.text).toContain(`Par was ${LINE.length} moves`);
  expect(labelsOf(podium)).toEqual(['Replays', 'Standings', 'Rematch']);
  await outboxIsIdle(world);
  expect(discord.messagesIn(channel)).toHaveLength(2);
  expect((await ann.run('leaderboard')).text).not.toContain('🥇');

  const replay = await pressOnRace(cy, race, 'Replays');
  expect(replay.text).toContain(`played by Ann\nMove 0 of ${LINE.length}`);
  expect((await cy.press(replay, 'My game')).text).toContain('your game\nMove 0 of 40');
  const onlooker = join('Di');
  const par = await onlooker.press(await pressOnRace(onlooker, race, 'Replays'), 'Par line');
  expect(labelsOf(par).slice(-2)).toEqual(['Play on from here', 'Winner’s game']);
  expect((await onlooker.press(par, 'Winner’s game')).text).toContain('played by Ann');
  await ann.choose(await pressOnRace(ann, race, 'Standings'), '1');
  const theirs = ann.last.message;
  expect(theirs.text).toContain('played by Cy');
  const practice = await ann.press(theirs, 'Par line', 'Ahead 10', 'Play on from here');
  expect(movesShown(practice)).toBe(10);
  expect(practice.text).toContain('**Czarina race** · Practice');

  await world.stockDailies('czarina', 3);
  const rematch = await pressOnRace(cy, race, 'Rematch');
  expect(rematch.privateTo).toBeUndefined();
  const late = await pressOnRace(ann, race, 'Rematch');
  expect(late.text).toContain('already open');
  await ann.move(await ann.press(late, 'Join'), winningLine('czarina', 3).slice(0, 5));
  await showing(world, rematch, 'Ann');
});

test('at its end, attempts stand where they are, and equal results share a place', async () => {
  const world = await startWorld();
  const { ann, bob, join, clock } = world;
  const race = await openRace(world, ann, { minutes: 5 });
  const board = await raceThrough(ann, race, LINE.slice(0, 30));
  clock.now += 4 * MINUTE;
  await raceThrough(bob, race, LINE.slice(0, 30));
  await pressOnRace(join('Cy'), race, 'Join');
  clock.now += MINUTE;
  const podium = await showing(world, race, 'The race is over');
  expect(podium.text.match(/🥇/gu)).toHaveLength(2);
  expect(podium.text).toContain('\\*\\*Bob\\*\\* \\@everyone');
  expect(podium.text).toContain('Cy · no move');
  expect(podium.text).not.toContain('Par');
  const late = await ann.move(board, LINE.slice(30, 31));
  expect(late.text).toContain('your attempt stands');
  expect(movesShown(late)).toBe(30);
  expect((await join('Dee').forge(podium, idOf(race, 'Join'))).text).toContain('That race is over');
});

test('a racer who only draws gets no medal for what autoplay sends home', async () => {
  const world = await startWorld();
  const { ann, clock } = world;
  await world.stockDailies('zerline', 2);
  const race = await ann.run('race', { game: 'zerline' });
  await ann.press(await pressOnRace(ann, race, 'Join'), /^Draw/);
  clock.now += HOUR;
  expect((await showing(world, race, 'The race is over')).text).toMatch(/\*\*1\.\*\* Ann · [1-9]/);
});

test('the playground’s other players each make one attempt in a race', async () => {
  const world = await startWorld();
  const { ann, bot, server, join } = world;
  const race = await openRace(world, ann);
  const rivals = ['Cy', 'Di'].map((name) => ({ id: join(name).user.id, name }));
  const scene = { ...bot, server: server.id };
  expect([await rivalsRace(scene, rivals), await rivalsRace(scene, rivals)]).toEqual([2, 0]);
  await showing(world, race, '2 racers · 2 finished');
});

test('a race can be in Zerline, and a double tap on Join opens one board', async () => {
  const world = await startWorld();
  const { ann, discord, channel, stockDailies } = world;
  await stockDailies('zerline', Number(Object.keys(wins.zerline)[0]));
  const race = await ann.run('race', { game: 'zerline' });
  await Promise.all([1, 2].map(() => discord.press(ann.user, race, idOf(race, 'Join'), HASTY)));
  const boards = () => discord.messagesIn(channel, ann.user).filter(({ files }) => files.length > 0);
  await until(() => boards().length);
  await ann.press(boards()[0]!, /^Draw/);
  await showing(world, race, /Zerline race.*Ann · \d+\/104 home/s);
  expect(boards()).toHaveLength(1);
});

describe('a later start', () => {
  test('is read in the server’s zone, and shows no card before it', async () => {
    const world = await startWorld();
    const { ann, bob, clock, server } = world;
    await ann.run('daily-setup', { timezone: 'Asia/Tokyo' });
    const race = await openRace(world, ann, { starts: '2027-01-08 20:00' });
    const startsAt = Date.parse('2027-01-08T20:00+09:00');
    expect(race.text).toContain(`<t:${startsAt / 1000}:F>`);
    const waiting = await pressOnRace(bob, race, 'Join');
    expect(waiting).toMatchObject({ files: [], text: expect.stringContaining('You’re in') as string });
    const peek = await bob.forge(
      waiting,
      `1:show:race.${bob.user.id}.${server.id}.${raceOf(race)}.czarina:0:table`,
    );
    expect(peek).toMatchObject({ files: [], text: expect.stringContaining('no longer stored') as string });
    clock.now = startsAt;
    await showing(world, race, 'Under way');
    expect(movesShown(await bob.press(await pressOnRace(bob, race, 'Join'), /^Draw/))).toBeGreaterThan(0);
  });

  test('that is ambiguous opens nothing, and can be picked from the suggestions', async () => {
    const world = await startWorld();
    const { ann, discord, channel } = world;
    const refused = await ann.run('race', { starts: 'friday at 8' });
    expect(refused.privateTo).toBe(ann.user);
    expect(refused.text).toMatch(/how I read `friday at 8`/);
    const suggest = async (starts: string) =>
      (await discord.autocomplete(ann.user, channel, 'race', { starts })).choices;
    expect((await suggest(''))[0]!.name).toContain('12:30');
    const [, evening] = await suggest('friday at 8');
    // An edited suggestion arrives as its label.
    for (const starts of [evening!.value, evening!.name])
      expect((await openRace(world, ann, { starts })).text).toContain(
        `<t:${Date.parse('2027-01-08T20:00Z') / 1000}:F>`,
      );
  });
});

test('a deal stays secret until the race is over, and a board is its racer’s alone', async () => {
  const world = await startWorld();
  const { ann, bob, server, discord, clock } = world;
  const race = await openRace(world, ann);
  const board = await raceThrough(ann, race, LINE.slice(0, 10));
  expect(labelsOf(board)).not.toContain('Hint');
  expect((await bob.forge(await bob.run('privacy'), idOf(board, 'More'))).files).toEqual([]);
  await ann.press(board, 'End', 'Yes, end it');
  const ways = ['own', 'par', '0'].flatMap((by) => {
    const recording = `race_${server.id}_${raceOf(race)}_${by}`;
    return [`1:replay:czarina:${recording}:0`, `1:start:czarina:from.${recording}.0.:private`];
  });
  for (const id of [...ways, `1:replays:${raceOf(race)}`])
    expect((await ann.forge(await ann.run('privacy'), id)).text, id).toContain(
      'when nobody can still be playing',
    );

  clock.now += HOUR;
  const abroad = ann.in(discord.addServer({ name: 'Opera' }).addChannel({ name: 'foyer' }));
  for (const id of ways) expect((await abroad.forge(await abroad.run('privacy'), id)).files, id).toEqual([]);
  expect((await ann.forge(await ann.run('privacy'), ways[2]!)).text).toContain('the par line');
});

test('with its message and their board gone, /race leads a racer back and lets others join', async () => {
  const world = await startWorld();
  const { ann, bob, discord, channel } = world;
  const race = await openRace(world, ann);
  const board = await raceThrough(ann, race, LINE.slice(0, 7));
  await outboxIsIdle(world);
  for (const message of [race, board]) discord.deleteMessage(message);
  const list = await ann.run('race');
  expect(list.privateTo).toBe(ann.user);
  expect(movesShown(await ann.press(list, 'Join'))).toBe(7);
  expect(movesShown(await bob.press(await bob.run('race'), 'Join'))).toBe(0);
  expect(discord.messagesIn(channel)).toEqual([]);

  await world.stockDailies('czarina', 3);
  expect(labelsOf(await bob.press(await bob.run('race'), 'Open another race'))).toEqual([]);
  await until(() => discord.messagesIn(channel).length === 1);
  expect(labelsOf(await bob.run('race'))).toEqual([
    'Join',
    'Standings',
    'Join',
    'Standings',
    'Open another race',
  ]);
  await outboxIsIdle(world);
  expect(discord.rejections.splice(0).map(({ code }) => code)).toEqual([10008]);
});

describe('from another channel', () => {
  test('no control shows a race, or enters it', async () => {
    const world = await startWorld();
    const { ann, bob, server, clock } = world;
    const race = await openRace(world, ann);
    await raceThrough(ann, race, LINE.slice(0, 7));
    const outsider = bob.in(server.addChannel({ name: 'lobby' }));
    const [id, recording] = [raceOf(race), `race_${server.id}_${raceOf(race)}_0`];
    const tryAll = async (ids: string[], told: RegExp) => {
      for (const forged of ids) {
        const answer = await outsider.forge(await outsider.run('privacy'), `1:${forged}`);
        expect(answer, forged).toMatchObject({ files: [], buttons: [] });
        expect(answer.text, forged).toMatch(told);
      }
    };
    const controls = [
      ...['join', 'racers', 'replays', 'rematch'].map((name) => `${name}:${id}`),
      ...['join', 'racers', 'replays', 'rematch'].map((to) => `race-post:${id}:${to}`),
      `racers-page:${id}:0:next`,
    ];
    await tryAll(controls, /^That race is in another channel.$/);
    await tryAll([`stop:${id}:cancel:on`], /can’t be done now/);
    clock.now += HOUR;
    await tryAll(controls, /^That race is in another channel.$/);
    await tryAll([`replay:czarina:${recording}:0`, `start:czarina:from.${recording}.5.:private`], /\/daily/);
  });

  test('the limit only counts races, and a manager or the host can still make room', async () => {
    const world = await startWorld();
    const { ann, bob, join, server } = world;
    const lobby = server.addChannel({ name: 'lobby' });
    const races = [];
    for (let at = 0; at < 10; at++)
      races.push(await openRace(world, at === 0 ? bob : join(`Host ${at}`), USUAL));
    const outsider = await join('Cy').in(lobby).run('race');
    expect(outsider.text).toMatch(/first:\s+10 races in other channels$/);
    expect(outsider.buttons).toEqual([]);
    expect((await bob.in(lobby).run('race')).text).toMatch(/Your race in another channel.*9 races/s);
    const manager = ann.in(lobby);
    const full = await manager.run('race');
    expect(full.text).not.toMatch(/Czarina|<[#t]/);
    expect((await manager.press(full, 'Cancel race', 'Yes, cancel it')).text).toBe(
      '**This race was cancelled.**',
    );
    expect((await openRace(world, manager)).text).toContain('Under way');
  });
});

describe('limits and managers', () => {
  test('a player has 3 races open and a server 10, however many ask at once', async () => {
    const world = await startWorld();
    const { ann, bob, join, clock, discord, channel } = world;
    await world.stockDailies('czarina', ...Array<number>(20).fill(2));
    await Promise.all([1, 2, 3, 4].map(() => bob.run('race', USUAL)));
    expect(discord.messagesIn(channel)).toHaveLength(3);
    expect((await bob.press(await bob.run('race'), 'Open another race')).text).toContain(
      'You can have 3 races',
    );
    await Promise.all(Array.from({ length: 9 }, (_, at) => join(`Host ${at}`).run('race', USUAL)));
    expect(discord.messagesIn(channel)).toHaveLength(10);
    const full = await ann.run('race', USUAL);
    expect(labelsOf(await ann.run('race'))).toHaveLength(20);
    expect(full.text).toContain('A server can have 10 races');
    await ann.press(full, 'Standings', 'Cancel race', 'Yes, cancel it');
    expect((await ann.run('race', USUAL)).text).toContain('Under way');
    clock.now += HOUR;
    expect((await bob.run('race')).text).toContain('Under way');
  });

  test('a manager can cancel a race, and its host only until another has moved', async () => {
    const world = await startWorld();
    const { ann, bob, join } = world;
    const cy = join('Cy');
    const race = await openRace(world, bob);
    expect(labelsOf(await pressOnRace(cy, race, 'Standings'))).toEqual(['Refresh']);
    const asked = await bob.press(await pressOnRace(bob, race, 'Standings'), 'Cancel race');
    const board = await raceThrough(cy, race, LINE.slice(0, 3));
    await bob.press(asked, 'Yes, cancel it');
    expect((await bob.followUp()).text).toContain('can’t be done now');
    await cy.forge(await pressOnRace(cy, race, 'Standings'), idOf(asked, 'Yes, cancel it'));
    expect((await cy.followUp()).text).toContain('can’t be done now');

    await ann.press(await pressOnRace(ann, race, 'Standings'), 'Cancel race', 'Yes, cancel it');
    expect((await showing(world, race, 'was cancelled')).buttons).toEqual([]);
    const stopped = await cy.move(board, LINE.slice(3, 4));
    expect(stopped.text).toContain('was cancelled');
    expect(movesShown(stopped)).toBe(3);
  });

  test('with races off, an open one finishes, but none is opened', async () => {
    const world = await startWorld();
    const { ann, bob, clock } = world;
    const race = await openRace(world, bob);
    await turnRacesOff(ann);
    expect((await bob.run('race', USUAL)).text).toContain('turned races off');
    expect(movesShown(await pressOnRace(bob, race, 'Join'))).toBe(0);
    clock.now += HOUR;
    await showing(world, race, 'The race is over');
    expect((await pressOnRace(bob, race, 'Rematch')).text).toContain('turned races off');
  });

  test('a race needs a server, and a length in range', async () => {
    const { ann, discord } = await startWorld();
    expect((await ann.in(discord.dm(ann.user)).run('race')).text).toContain('races belong to a server');
    for (const minutes of [4, 1441])
      expect((await ann.run('race', { minutes }, true)).text).toMatch(/5 to 1,?440/);
  });
});

describe('privacy', () => {
  test('an export has the race, and its moves once it is over', async () => {
    const world = await startWorld();
    const { ann, clock } = world;
    await raceThrough(ann, await openRace(world, ann), LINE.slice(0, 5));
    const exported = async () => ((await exportOf(ann)).races as object[])[0];
    const early = await exported();
    expect(early).toMatchObject({ name: 'Ann', attempt: expect.stringContaining('Withheld') as string });
    expect(early).not.toHaveProperty('order');
    clock.now += HOUR;
    expect(await exported()).toMatchObject({ attempt: { cursor: 5 }, order: expect.any(String) as string });
  });

  test('deleting takes a racer off the message, and gives no second attempt', async () => {
    const world = await startWorld();
    const { ann, bob, server } = world;
    const race = await openRace(world, ann);
    await raceThrough(ann, race, LINE.slice(0, 5));
    await raceThrough(bob, race, LINE.slice(0, 5));
    await showing(world, race, '2 racers');
    await deleteData(ann);
    expect((await showing(world, race, '1 racer')).text).not.toContain('Ann');
    expect((await pressOnRace(ann, race, 'Join')).text).toContain('You used your attempt');
    const left = await keysWith(world, ann.user.id);
    expect(left.filter((key) => !key.includes(':tap'))).toEqual([
      `patience:{s:${server.id}}:spent:race-${raceOf(race)}`,
    ]);
  });

  test('a race’s keys all expire, and go with a removed server', async () => {
    const world = await startWorld();
    const { ann, redis, server, clock } = world;
    const race = await openRace(world, ann);
    await ann.press(await raceThrough(ann, race, LINE.slice(0, 5)), 'End', 'Yes, end it');
    const keys = async () => [...(await redis.keys(`*${raceOf(race)}*`)), ...(await redis.keys('*:races'))];
    expect((await keys()).length).toBeGreaterThan(5);
    for (const key of await keys()) {
      expect(await redis.pttl(key), key).toBeGreaterThan(0);
      expect(await redis.pttl(key), key).toBeLessThanOrEqual(35 * DAY);
    }
    clock.now += HOUR;
    await showing(world, race, 'The race is over');
    server.removeBot();
    await until(() => redis.zscore('patience:removed', server.id));
    clock.now += 31 * DAY;
    await until(async () => (await keys()).length === 0);
  });
});
