import { expect, test } from 'vitest';
import { holdingFormat, titlesFormat } from '../../src/store/records/champions.ts';
import type { Format } from '../../src/store/records/format.ts';
import { gameFormat, settingsFormat, tallyFormat } from '../../src/store/records/player.ts';
import { puzzleFormat, puzzleTallyFormat } from '../../src/store/records/puzzle.ts';
import { stockedPuzzleFormat } from '../../src/store/records/puzzle-terms.ts';
import { raceFormat } from '../../src/store/records/race.ts';
import { attemptFormat, dailyDealFormat, resultFormat, setupFormat } from '../../src/store/records/server.ts';
import { deleteData, exportOf, keysWith } from '../support/dailies.ts';
import { fixture, restore } from '../support/formats.ts';
import { movesShown, Player } from '../support/player.ts';
import { startWorld } from '../support/world.ts';

const RACES = { over: '17c37ed97a', running: 'bde6a97bc5' };

/** By the key, and a hash's field after a space. Where messages are, and cached reviews, have tests of their own. */
const FORMATS: [RegExp, Pick<Format<object>, 'read'>][] = [
  [/:game:/, gameFormat],
  [/ settings$/, settingsFormat],
  [/ tally:/, tallyFormat],
  [/profile puzzle$/, puzzleFormat],
  [/profile puzzles$/, puzzleTallyFormat],
  [/^patience:puzzles:/, stockedPuzzleFormat],
  [/:setup$/, setupFormat],
  [/:day:/, dailyDealFormat],
  [/:attempt:/, attemptFormat],
  [/}:results:/, resultFormat],
  [/:race:\w+ race$/, raceFormat],
  [/:titles /, titlesFormat],
  [/:role-holders /, holdingFormat],
];

test('every field of every record in the second release is read back', () => {
  const { keys } = fixture('records-2') as { keys: Record<string, { type: string; value: string | object }> };
  const records = Object.entries(keys)
    .flatMap(([key, { type, value }]) =>
      typeof value === 'string'
        ? [[key, value] as const]
        : Object.entries(value).map(
            ([field, text]) => [type === 'hash' ? `${key} ${field}` : key, `${text}`] as const,
          ),
    )
    .filter(([name, text]) => text.startsWith('{') && !/:messages |:reviews | board:/.test(name));
  for (const [name, text] of records) {
    // A post's claim is pending work, which is no part of a set-up once it is carried over.
    const { resultCards, gatherResults, ...fields } = JSON.parse(text, (field, value: unknown) =>
      /^(v|claimedAt)$/.test(field) ? undefined : value,
    ) as Record<string, unknown>;
    // Those two switches are now one choice.
    if (resultCards !== undefined)
      fields.results = resultCards ? (gatherResults ? 'gathered' : 'cards') : 'none';
    // Points are now a rating, which has a test of its own, and any setback is a miss.
    delete fields.points;
    delete fields.setbacks;
    expect(FORMATS.find(([pattern]) => pattern.test(name))?.[1].read(text), name).toMatchObject(fields);
  }
  const optional = `language fewestMoves unwon deal practice raced level asked rival retried searched aid puzzle moves
    onlyDrew tries solved unplayed struck cancelled locale pinned dueAt changedAt channel role championsRole claimedAt
    problem isSetUpDay earlierPosts`;
  expect(
    optional.split(/\s+/).filter((field) => !records.some(([, text]) => text.includes(`"${field}":`))),
  ).toEqual([]);
});

test('its games, dailies, puzzles and races go on, and can be exported and deleted', async () => {
  const world = await startWorld();
  const { discord, logs } = world;
  const server = discord.addServer({ name: 'Old', id: '910000000000000041' });
  const channel = server.addChannel({ name: 'old', id: '940000000000000041' });
  const players = ['Ann', 'Bob', 'Cy', 'Dee', 'Eve', 'Flo'].map(
    (name, at) => new Player(discord, discord.addUser({ name, id: `92000000000000004${at + 1}` }), channel),
  );
  const [ann, bob, cy, dee, eve, flo] = players as [Player, Player, Player, Player, Player, Player];
  // Its messages, roles and other servers are not in this Discord.
  discord.inject({ route: 'editMessage', code: 10008, times: Infinity });
  await restore(world, 'records-2');
  const press = async (player: Player, id: string) => player.forge(await player.run('privacy'), id);

  expect((await ann.run('zerline')).text).toContain('Dead end');
  expect((await ann.run('stats')).text).toMatch(/week \*\*×1.*fewest moves 101/s);
  expect((await ann.run('daily', { game: 'puzzle' })).text).toContain('**Solved** on try 1 of 3');
  expect(movesShown(await cy.run('czarina'))).toBe(10);
  expect((await dee.run('czarina')).text).toContain('8 Jan');
  expect((await flo.run('settings')).text).toContain('Deutsch');
  expect((await bob.run('puzzle')).pictures).toHaveLength(1);
  // Autoplay sent Bob's one card home.
  expect((await bob.run('leaderboard', { game: 'zerline', period: 'all' })).text).toContain('**1.** Bob');

  expect((await press(dee, `1:racers:${RACES.over}`)).text).toMatch(/🥇 Ann.*2\.\*\* Bob.*Cy · no move/s);
  await cy.press(await press(cy, `1:join:${RACES.running}`), /^Draw/);
  await press(dee, `1:join:${RACES.running}`);
  expect((await press(ann, `1:racers:${RACES.running}`)).text).toMatch(
    /3 racers.*Cy · \d+\/52.*Dee · no move/s,
  );
  expect((await press(eve, `1:join:${RACES.running}`)).text).toContain('You used your attempt');
  expect((await eve.run('daily', { game: 'czarina' })).text).toContain('You used today’s attempt');

  for (const player of [ann, bob, cy]) expect(await exportOf(player)).toMatchObject({ unreadableKeys: [] });
  await deleteData(bob);
  expect((await keysWith(world, bob.user.id)).filter((key) => !key.includes(':spent:'))).toEqual([]);
  expect(logs.filter((line) => line.includes('damaged'))).toEqual([]);
  discord.rejections.length = 0;
});
