import { expect, test } from 'vitest';
import { readControl } from '../support/controls.ts';
import { postedIn } from '../support/dailies.ts';
import { fixture, restore } from '../support/formats.ts';
import { plain, Player, until } from '../support/player.ts';
import { DAY, startWorld } from '../support/world.ts';

const controls = fixture('controls-1') as Record<string, { game?: { player: string } }>;

/** These get the note that leads back to the command. */
const NO_LONGER_POSTED = /^1:zone:|:(challenge|retry)\./;

async function restoredWorld() {
  const world = await startWorld();
  const { discord } = world;
  const server = discord.addServer({ name: 'Old', id: '910000000000000001' });
  const channel = server.addChannel({ name: 'old', id: '940000000000000001' });
  server.addRole({ name: 'Players', id: '930000000000000002', mentionable: true });
  const players = [1, 2, 3, 4].map(
    (n) => new Player(discord, discord.addUser({ name: 'Old hand', id: `92000000000000000${n}` }), channel),
  );
  server.addManager(players[0]!.user);
  await restore(world, 'records-1');
  return { ...world, channel, players: players as [Player, Player, Player, Player] };
}

test('every record of format 1 opens whole', async () => {
  const { players, discord, channel, clock, stockDailies, bot } = await restoredWorld();
  const [ann, bob, cy, dee] = players;
  const zerline = await ann.run('zerline');
  expect(plain(zerline.text)).toMatch(
    /Zerline\*\* #1 · 2\/104 home · 13 moves\nA♣ back to 2♦.*Medium deal: needs a plan/s,
  );
  expect((await ann.press(zerline, 'More', 'Redo')).text).toContain('14 moves');
  expect((await ann.run('settings')).text).toMatch(/Autoplay: off.*four-colour/s);
  expect((await ann.run('stats')).text).toMatch(
    /2 played · 1 won · 1 unassisted.*fewest moves 101.*2 played · 1 won.*Streak 2 days/s,
  );
  expect((await ann.run('daily', { game: 'czarina' })).text).toMatch(/7 Jan.*1\/52 home · 1 move/s);
  expect((await ann.run('leaderboard', { period: 'all' })).text).toContain(
    'Old hand · 53 cards home · 1 win in 101 moves',
  );
  expect((await ann.run('daily-setup')).text).toMatch(
    /22:00.*Asia\/Tokyo.*<#940000000000000001>.*<@&930000000000000002>/s,
  );
  expect((await bob.run('czarina')).text).toMatch(/Pile 1: Queen of clubs.*practice, 6 Jan/s);
  expect((await bob.press(await bob.run('daily'), 'Open')).text).toContain('struck this result');
  expect((await cy.run('czarina')).text).toContain(`To beat: ${ann.mention}, won in 101 moves`);
  expect((await dee.run('daily', { game: 'czarina' })).text).toContain('You used today’s attempt');
  expect((await dee.run('czarina', { level: 'expert' })).text).toContain('#165');
  // The deal that waited in Redis is in every backup, so it is no secret.
  await stockDailies('zerline', 2);
  expect((await dee.run('daily', { game: 'zerline' })).pictures[0]!.alt).not.toContain('Pile 1: 8 of hearts');

  await bot.idle();
  clock.now += DAY;
  const post = () => discord.messagesIn(channel).find(({ origin }) => !origin);
  await until(post);
  expect(post()!.text).toMatch(/8 Jan.*streak: \*\*2 days/s);
});

test('the first post of a week names the champions of results in format 1, who get their titles', async () => {
  const world = await restoredWorld();
  const { players, channel, clock } = world;
  clock.now = Date.parse('2027-01-11T15:00Z');
  const post = await postedIn(world, channel, /champions/);
  expect(post.text).toMatch(/Last week’s champions\n\*\*Czarina\*\* · (Old hand|<@920000000000000001>)/);
  await until(async () => (await world.store.champions.titles('910000000000000001')).size > 0);
  expect((await players[0].run('stats')).text).toContain('week **×1**');
});

test('every control id of format 1 keeps its meaning, and is answered', async () => {
  const { players } = await restoredWorld();
  // Deleting the data comes last, so that the other controls find theirs.
  for (const id of Object.keys(controls).sort(
    (a, b) => Number(a.endsWith('erase')) - Number(b.endsWith('erase')),
  )) {
    if (NO_LONGER_POSTED.test(id)) {
      expect((await players[0].forge(await players[0].run('privacy'), id)).text, id).toMatch(
        /don’t recognise.*`\/czarina`/,
      );
      continue;
    }
    expect(readControl(id), id).toEqual(controls[id]);
    const player = players.find(({ user }) => user.id === controls[id]!.game?.player) ?? players[0];
    const value = { menu: '1:d', period: 'week' }[id.split(':')[1]!];
    const answer = await player.forge(await player.run('privacy'), id, value);
    expect(answer.text, id).not.toMatch(/don’t recognise|went wrong|can’t read/);
  }
});
