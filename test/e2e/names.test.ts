import { expect, test } from 'vitest';
import { deleteData, exportOf, keysWith, playDaily } from '../support/dailies.ts';
import { openRace, showing } from '../support/races.ts';
import { startWorld } from '../support/world.ts';

const GIVE_UP = ['More', 'Give up', 'Yes, give up'];

test('/stats names a player who has never played, as the server knows them', async () => {
  const { ann, bob, server } = await startWorld();
  server.setNickname(ann.user, 'Annushka');
  expect((await bob.run('stats', { player: ann.user })).text).toContain('**Record of** Annushka\n');
});

test('boards and challenges name their players, and a deletion takes the name out of the rival’s game', async () => {
  const world = await startWorld();
  const { ann, join, server } = world;
  const cy = join('Cy');
  await ann.run('czarina', { deal: 2 });
  server.setNickname(ann.user, 'Annushka');
  const over = await ann.press(await ann.run('czarina'), 'Draw', ...GIVE_UP);
  await cy.press(await cy.run('czarina', { deal: 3 }), 'Draw');
  const challenge = await cy.press(over, 'Play this deal', /^Yes/).then(() => cy.run('czarina'));
  expect(challenge.text).toMatch(/Cy · .*To beat: Annushka, /s);
  const ended = await cy.press(challenge, ...GIVE_UP);
  expect(ended.text).toMatch(/> Cy \d.*\n> Annushka \d/);
  for (const { text } of [over, challenge, ended, await cy.press(over, 'Review')])
    expect(text).not.toContain('<@');

  expect(await exportOf(ann)).toMatchObject({ games: [{ name: 'Annushka' }] });
  await deleteData(ann);
  expect(await keysWith(world, 'Annushka')).toEqual([]);
});

test('two with one name are told apart in standings, /stats, races and challenges', async () => {
  const world = await startWorld();
  const { ann, join, server, stockDailies } = world;
  const other = join('annika');
  server.setNickname(other.user, 'ANN\u200B');
  const told = 'ANN\u200B (annika)';
  await stockDailies('czarina', 2);
  for (const player of [ann, other]) await playDaily(player);
  const table = (await ann.run('leaderboard')).text;
  for (const name of ['Ann', told]) expect(table).toContain(` ${name} · `);
  expect((await ann.run('stats', { player: other.user })).text).toContain(told);

  const race = await openRace(world, ann);
  for (const player of [ann, other]) await player.press(race, 'Join');
  await showing(world, race, told);

  const over = await ann.press(await ann.run('czarina', { deal: 2 }), 'Draw', ...GIVE_UP);
  const ended = await other.press(over, 'Play this deal', ...GIVE_UP);
  for (const name of ['Ann', told]) expect(ended.text).toContain(`> ${name} `);

  await deleteData(other);
  expect(await keysWith(world, 'annika')).toEqual([]);
});
