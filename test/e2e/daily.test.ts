import { describe, expect, test } from 'vitest';
import { isWon, layOut, numberedOrder, readMoves, replay } from '../../src/engine/index.ts';
import { readOrder, shelves, writeOrder } from '../../src/store/index.ts';
import { chooseCards } from '../support/dailies.ts';
import { referenceLine, winningLine } from '../support/games.ts';
import { buttonOf, idOf, labelsOf, movesShown, type Player, until } from '../support/player.ts';
import { DAY, dump, HOUR, startWorld } from '../support/world.ts';

const CZARINA = { game: 'czarina' };

async function attempt(player: Player, moves: Parameters<Player['move']>[1]) {
  await player.run('settings', { autoplay: false });
  const board = await player.move(await player.run('daily', CZARINA), moves);
  const over = board.text.includes('You won') ? board : await player.press(board, 'End', 'Yes, end it');
  await player.followUp();
  return over;
}

test('three days on two servers', async () => {
  const { discord, channel, ann, bob, join, clock, stockDailies } = await startWorld();
  const cy = join('Cy');
  const abroad = discord.addServer({ name: 'Opera' });
  const foyer = abroad.addChannel({ name: 'foyer' });
  abroad.addManager(bob.user);
  await chooseCards(ann, await ann.run('daily-setup', { channel }));
  await chooseCards(
    bob.in(foyer),
    await bob.in(foyer).run('daily-setup', { channel: foyer, timezone: 'europe/berlin', hour: 9 }),
  );
  const postsIn = (place: typeof channel) => discord.messagesIn(place).filter(({ origin }) => !origin);

  const deals = [
    [2, 3],
    [4, 5],
    [3, 2],
  ] as const;
  for (const [day, [here, there]] of deals.entries()) {
    await stockDailies('czarina', here, there);
    const line = winningLine('czarina', here);
    const won = await attempt(ann, line);
    expect(won.text).toContain('level with par');
    const card = await ann.followUp();
    expect(card).toMatchObject({ privateTo: undefined, files: [], pinged: { users: [] } });
    expect(card.text).toContain(`won in ${line.length} moves`);
    expect(card.text).not.toMatch(/[\dAJQK][♣♦♥♠]/);
    expect(movesShown(await bob.press(card, 'Play today’s Czarina'))).toBe(0);
    await attempt(bob, line.slice(0, 40));
    if (day !== 1) await attempt(cy, line.slice(0, 40));
    await attempt(bob.in(foyer), winningLine('czarina', there));

    const table = (await cy.run('leaderboard')).text;
    expect(table).toContain(`🥇 Ann · won in ${line.length} moves`);
    expect(table.match(/🥈/gu)).toHaveLength(day === 1 ? 1 : 2);
    expect(table).toContain(`Cy ${day === 1 ? 'has no result here' : 'is 2nd of 3'}`);

    clock.now += DAY;
    await until(() => postsIn(channel).length > day && postsIn(foyer).length > day);
    expect(postsIn(channel)[day]!.text).toMatch(new RegExp(`streak: \\*\\*${day + 1} day.*🥇 Ann`, 's'));
    expect(postsIn(foyer)[day]!.text).toMatch(/Yesterday.*🥇 \\\*\\\*Bob/s);
  }

  expect([postsIn(channel).length, postsIn(foyer).length]).toEqual([3, 3]);
  const moves = deals.reduce((sum, [here]) => sum + winningLine('czarina', here).length, 0);
  for (const period of ['week', 'month', 'all']) {
    const table = await bob.run('leaderboard', { period });
    expect(table.text).toContain(`🥇 Ann · 156 cards home · 3 wins in ${moves} moves\n🥈 \\*\\*Bob`);
    expect(table.pinged.users).toEqual([]);
  }
  expect((await bob.run('stats')).text).toContain(
    '**Dailies:** 6 played · 3 won · 3 unassisted\n-# Streak 3 days · best 3',
  );
  const stats = await cy.run('stats');
  expect(stats.text).toContain('Streak 1 day · best 1');
  expect(stats.pictures[0]!.alt).toMatch(/8 Jan Czarina \d+\/52 home; 6 Jan/);
});

describe('the deal', () => {
  test('is found on demand, stored once by racing processes, won by its par line and differs by server', async () => {
    // A search takes as long as its shuffles and the machine's load make it.
    const world = await startWorld({ discord: { sharedShards: 'alternate', afterDeferralMs: 50_000 } });
    const { discord, server, join, store, ann } = world;
    await world.startBot();
    const boards = await Promise.all(Array.from({ length: 8 }, () => join('Racer').run('daily', CZARINA)));
    expect(new Set(boards.map(({ pictures }) => pictures[0]!.alt)).size).toBe(1);
    const day = (await store.dailies.day({ server: server.id, date: '2027-01-06', kind: 'czarina' }))!;
    expect(isWon(replay(layOut('czarina', readOrder(day.order)), readMoves(day.line)))).toBe(true);
    expect(boards[0]!.text).toContain(`Par ${readMoves(day.line).length} moves`);
    const other = await ann
      .in(discord.addServer({ name: 'Other' }).addChannel({ name: 'chat' }))
      .run('daily', CZARINA);
    expect(other.pictures[0]!.alt).not.toBe(boards[0]!.pictures[0]!.alt);
  });

  test('stays secret until the day’s last hour is over, and then opens', async () => {
    const { ann, bob, clock, stockDailies, logs, discord } = await startWorld();
    await stockDailies('czarina', 2, 3);
    const order = writeOrder(numberedOrder('czarina', 2));
    const over = await attempt(ann, '1f d d');
    const exported = async () =>
      (await ann.press(await ann.run('privacy'), 'Export my data')).files[0]!.bytes.toString();

    clock.now += 13 * HOUR - 1;
    for (const label of ['Review', 'Replay', 'Back to where you could win', 'Watch it won', 'Practice'])
      expect((await ann.settled(await ann.press(over, label))).text).toContain('open <t:');
    expect([await exported(), JSON.stringify(discord.requests), ...logs].join()).not.toContain(
      order.slice(20, 40),
    );
    expect(await exported()).not.toContain('1f d d');

    clock.now += 1;
    expect(labelsOf(await ann.settled(await ann.press(over, 'Review')))).toContain('Replay');
    expect((await ann.press(over, 'Watch it won', 'Next move')).text).toContain('Q♣\uFE0E home');
    expect(await exported()).toContain(order);

    await bob.run('settings', { autoplay: false });
    const practice = await bob.press(await bob.run('daily'), 'Open', 'Practice');
    expect((await bob.move(practice, winningLine('czarina', 2))).text).toMatch(/practice, 6 Jan.*You won/s);
    expect((await bob.run('stats')).text).not.toContain('played');
  });

  test('can be practised in each server that had one, and never costs a game before it opens', async () => {
    const { ann, discord, clock, stockDailies } = await startWorld();
    await stockDailies('czarina', 2, 3);
    const abroad = ann.in(discord.addServer({ name: 'Opera' }).addChannel({ name: 'foyer' }));
    const [here, there] = [await attempt(ann, 'd'), await attempt(abroad, 'd')];
    await ann.run('czarina', { deal: 9 });
    expect((await ann.press(here, 'Practice')).text).toContain('open <t:');
    clock.now += DAY;
    const first = await ann.press(here, 'Practice');
    const second = await abroad.press(there, 'Practice');
    expect(second.pictures[0]!.alt).not.toBe(first.pictures[0]!.alt);
    expect((await ann.run('czarina')).text).toContain('#9');
  });

  test('needs the bot in the server', async () => {
    const { ann, discord } = await startWorld();
    const elsewhere = discord
      .addServer({ name: 'Elsewhere', botInstalled: false })
      .addChannel({ name: 'chat' });
    const halfway = discord.addServer({ name: 'No bot user', botInstalled: false });
    halfway.commandsOnly = true;
    for (const place of [elsewhere, halfway.addChannel({ name: 'chat' }), discord.dm(ann.user)]) {
      expect((await ann.in(place).run('daily')).text).toContain('need Patience installed');
    }
  });
});

describe('an attempt', () => {
  test('is private, has no hints, and undoes only what revealed no card', async () => {
    const { ann, stockDailies } = await startWorld();
    await stockDailies('czarina', 2);
    const board = await ann.run('daily', CZARINA);
    expect(board.privateTo).toBe(ann.user);
    expect(labelsOf(board)).toEqual(expect.arrayContaining(['Draw*', 'Skip*', '①Q♣↑*', '③3♣→4*']));
    expect(labelsOf(await ann.press(board, 'More')).join()).not.toMatch(/Hint|still win|Restart|New deal/);
    const draw = idOf(board, 'Draw*');
    for (const id of [
      draw.replace('move.d', 'restart'),
      draw.replace('move.d', 'rewind.0'),
      ...['hint', 'winnable', 'redeal'].map((type) => draw.replace('act', type).replace(':move.d', '')),
    ]) {
      expect((await ann.forge(board, id)).text).toContain('A daily is one attempt');
    }

    const revealed = await ann.move(board, '34');
    expect(buttonOf(revealed, 'Undo').disabled).toBe(true);
    expect((await ann.forge(revealed, idOf(revealed, 'Undo'))).text).toContain('can’t be undone');
    const later = await ann.move(revealed, '1f d');
    expect((await ann.run('daily', CZARINA)).text).toBe(later.text);
  });

  test('stands at the most cards it had home, whatever is undone', async () => {
    const { ann, stockDailies } = await startWorld();
    await stockDailies('zerline', 1);
    await ann.run('settings', { autoplay: false });
    const board = await ann.move(await ann.run('daily', { game: 'zerline' }), referenceLine('zerline', 1, 8));
    expect(board.text).toContain('1/104 home');
    expect((await ann.press(board, 'Undo')).text).toContain('0/104 home');
    expect((await ann.run('leaderboard')).text).toContain('Ann · 1/104 home');
  });

  test('at a dead end offers to end, and there is no second one', async () => {
    const { ann, store } = await startWorld();
    await store.deals.add(shelves.secretDeals('czarina'), {
      order: writeOrder(numberedOrder('czarina', 31999)),
      line: 'd',
    });
    await ann.run('settings', { autoplay: false });
    const dead = await ann.move(await ann.run('daily', CZARINA), referenceLine('czarina', 31999, 108));
    expect(dead.text).toMatch(/Dead end.*Press End/);
    await ann.press(dead, 'End');
    expect((await ann.followUp()).text).toContain('16/52 home');
    expect((await ann.run('daily', CZARINA)).text).toContain('Your attempt is over');
  });

  test('begun before the day closes has one more hour, and counts for that day', async () => {
    const { ann, clock, stockDailies } = await startWorld();
    await stockDailies('czarina', 2, 3);
    await ann.run('daily', CZARINA);
    clock.now += 12.5 * HOUR;
    const late = await ann.press(await ann.run('daily', CZARINA), 'Q♣ ↑*');
    expect(late.text).toContain('6 Jan');
    clock.now += HOUR / 2;
    const closed = await ann.press(late, 'K♦ ↑*');
    expect(closed.text).toMatch(/2\/52 home.*The day has closed/s);
    expect((await ann.run('leaderboard', { period: 'yesterday' })).text).toContain('Ann · 2/52 home');
    expect((await ann.run('daily', CZARINA)).text).toContain('7 Jan');
    clock.now += 3 * DAY;
    expect((await ann.press(closed, 'Standings')).text).toMatch(/Czarina · 6 Jan.*2\/52 home/s);
  });

  test('counts from its first press, not from being opened', async () => {
    const { ann, stockDailies } = await startWorld();
    await stockDailies('zerline', 1);
    const board = await ann.run('daily', { game: 'zerline' });
    const records = async () =>
      [
        (await ann.run('leaderboard')).text,
        (await ann.run('stats')).text,
        (await ann.run('daily')).text,
      ].join();
    expect(await records()).not.toMatch(/1st of|1 played|streak/i);
    await ann.press(board, 'Draw*');
    expect(await records()).toMatch(/1st of 1.*1 played.*Server streak: 1 day/s);
  });

  test('is not given again by a change of zone or hour', async () => {
    const { ann, clock, stockDailies } = await startWorld();
    await stockDailies('czarina', 2, 3);
    const over = await attempt(ann, 'd');
    for (const [timezone, hour] of [
      ['Pacific/Kiritimati', 0],
      ['Pacific/Pago_Pago', 23],
    ] as const) {
      await ann.run('daily-setup', { timezone, hour });
      expect((await ann.run('daily', CZARINA)).text).toContain('Your attempt is over');
    }
    // The day now lasts longer, and so does its secret.
    clock.now += DAY;
    expect((await ann.press(over, 'Watch it won')).text).toContain('open <t:');
    clock.now += DAY;
    const next = await ann.run('daily', CZARINA);
    expect(next.text).toContain('7 Jan');
    await ann.press(next, 'Draw*');
    expect((await ann.run('stats')).text).toContain('Streak 2 days');
  });
});

test('deleting data removes everything, but gives no second attempt today', async () => {
  const world = await startWorld();
  const { ann, bob, server, clock, redis, stockDailies } = world;
  await stockDailies('czarina', 2, 3, 4);
  for (const player of [ann, bob]) await attempt(player, 'd');
  clock.now += DAY;
  await attempt(ann, 'd');
  await ann.press(await ann.run('zerline', { deal: 5 }), 'Draw', 'More', 'New deal', 'Yes, new deal');

  const policy = await ann.run('privacy');
  const file = (await ann.press(policy, 'Export my data')).files[0]!;
  expect(JSON.parse(file.bytes.toString())).toMatchObject({
    player: ann.user.id,
    profile: { settings: { autoplay: false }, 'tally:zerline': { played: 1 } },
    games: [{ deal: 5, presses: 'd' }, { presses: '' }],
    servers: [{ server: server.id, dailies: [{ date: '2027-01-06' }, { date: '2027-01-07' }] }],
  });

  expect((await ann.press(policy, 'Delete my data', 'Yes, delete it all')).text).toContain(
    'one marker stays',
  );
  const left = Object.entries(await dump(world)).filter((entry) =>
    JSON.stringify(entry).includes(ann.user.id),
  );
  expect(left.map(([key]) => key)).toEqual([`patience:{s:${server.id}}:spent:2027-01-07`]);
  expect(Math.round((await redis.pttl(left[0]![0])) / HOUR)).toBe(13);
  expect((await ann.run('daily', CZARINA)).text).toContain('You used today’s attempt');
  expect((await bob.run('leaderboard', { period: 'all' })).text).toContain('1st of 1');
  clock.now += DAY;
  expect(movesShown(await ann.run('daily', CZARINA))).toBe(0);
});
