import { expect, test } from 'vitest';
import type { Message } from '../../src/playground/index.ts';
import { deleteData, exportOf, keysWith } from '../support/dailies.ts';
import { idOf, labelsOf, movesShown, type Player } from '../support/player.ts';
import { DAY, HOUR, startWorld } from '../support/world.ts';

const TABLE = { together: true, deal: 2 };

async function startTable() {
  const world = await startWorld();
  const [cy, dee] = [world.join('Cy'), world.join('Dee')];
  return { ...world, cy, dee, table: await cy.run('czarina', TABLE) };
}

/** A press that is turned down gets a private note, and the table stays as it is. */
async function refusal(player: Player, board: Message, ...labels: string[]) {
  const note = await player.press(board, ...labels);
  expect(note.privateTo).toBe(player.user);
  return note.text;
}

test('four players finish one Czarina, over two processes and across a restart', async () => {
  const world = await startWorld({ discord: { sharedShards: 'alternate' } });
  const { ann, bob, join, bot, startBot } = world;
  const [cy, dee] = [join('Cy'), join('Dee')];
  await startBot();
  const players = [ann, bob, cy, dee];
  // The hints win an easy deal.
  const table = await cy.run('czarina', { together: true });
  let board = table;

  for (let turn = 0; !board.text.includes('You won'); turn++) {
    if (turn === 20) await bot.stop().then(() => startBot());
    const player = players[turn % players.length]!;
    if (labelsOf(board).includes('Finish')) board = await player.press(board, 'Finish');
    else {
      const { text } = await player.press(board, 'Hint');
      expect(text).toContain('★');
      const { advised } = (await world.store.sharedTables.of(cy.user.id))[0]!.table.value;
      board = await player.move(board, advised!);
    }
    expect(board.id).toBe(table.id);
  }
  for (const name of ['Ann', 'Bob', 'Cy', 'Dee']) expect(/Played by .*/.exec(board.text)![0]).toContain(name);
  expect(board.text).toMatch(/Most cards home: .+ \(\d+\)/);
  const review = await dee.settled(await dee.press(board, 'Review'));
  expect([review.privateTo, /Ann|Bob|Cy|Dee/.test(review.text)]).toEqual([dee.user, false]);
  expect((await bob.press(board, 'Replay')).text).toContain('the table’s game');
  expect((await cy.run('stats')).text).not.toContain('1 played');
  expect(movesShown(await cy.run('czarina'))).toBe(0);
});

test('the headline names the mover, in the server’s language, and Hint is private', async () => {
  const { ann, dee, table, discord } = await startTable();
  await ann.run('daily-setup', { language: 'es' });
  await dee.run('settings', { board: 'text', private: true });
  const drawn = await dee.press(table, 'Draw');
  expect([drawn.id, drawn.pictures.length]).toEqual([table.id, 1]);
  expect(drawn.text).toMatch(/en grupo.*\*\*Dee:\*\*/s);
  const hint = await dee.press(drawn, 'Pista');
  expect([hint.privateTo, hint.buttons]).toEqual([dee.user, []]);
  expect(hint.text).toContain('Hint:');
  expect(discord.latest(table)!.text).toBe(drawn.text);
});

test('of two presses at once one is made, and the other player is told who was first', async () => {
  const { cy, dee, table, discord } = await startTable();
  const answers = await Promise.all([cy, dee].map((player) => player.press(table, 'Draw')));
  const late = answers.findIndex(({ privateTo }) => privateTo);
  expect(answers[late]!.text).toBe(`${late ? 'Cy' : 'Dee'} was first, so your press changed nothing.`);
  expect(movesShown(discord.latest(table)!)).toBe(movesShown(answers[1 - late]!));
});

test('a channel has one table of each game, which is brought back', async () => {
  const { cy, dee, table, discord, server, bot } = await startTable();
  await cy.press(table, 'Draw');
  const again = await dee.run('czarina', { together: true });
  expect(again.text).toMatch(/#2.*\*\*Cy:\*\*/s);
  await bot.idle();
  expect(discord.latest(table)!.buttons).toEqual([]);
  expect((await dee.run('zerline', { together: true })).text).toContain('Zerline');
  const elsewhere = dee.in(server.addChannel({ name: 'other' }));
  expect(movesShown(await elsewhere.run('czarina', TABLE))).toBe(0);
  expect((await dee.run('czarina', { ...TABLE, private: true })).text).toContain('not both');
});

test('Undo is for your own last press, and discarding for the opener, a manager, or anyone after a day', async () => {
  const { ann, cy, dee, table, clock } = await startTable();
  const drawn = await dee.press(table, 'Draw');
  for (const player of [ann, cy]) expect(await refusal(player, drawn, 'Undo')).toContain('only your own');
  const more = await dee.press(drawn, 'Undo', 'Draw', 'More');
  for (const label of ['Restart', 'New deal', 'Give up', 'Take turns'])
    expect(await refusal(dee, more, label), label).toContain('whoever opened');
  const asked = await ann.press(more, 'Give up');
  expect(await refusal(dee, asked, 'Yes, give up')).toContain('whoever opened');
  const next = await cy.press(more, 'New deal', 'Yes, new deal');
  expect([next.id, movesShown(next)]).toEqual([table.id, 0]);
  const idle = await cy.press(next, 'Draw');
  clock.now += DAY;
  expect((await dee.press(idle, 'More', 'Give up', 'Yes, give up')).text).toMatch(/gave up.*Played by Cy/s);
});

test('with Take turns nobody moves twice running for half a minute', async () => {
  const { cy, dee, table, clock } = await startTable();
  const drawn = await cy.press(table, 'More', 'Take turns', 'Draw');
  expect(await refusal(cy, drawn, 'Draw')).toContain('takes turns');
  const twice = await cy.press(await dee.press(drawn, 'Draw'), 'Draw');
  clock.now += 30_000;
  expect((await cy.press(twice, 'Draw')).id).toBe(table.id);
});

test('a table that is being played leaves a message before Discord would slow its edits', async () => {
  const { cy, dee, table, clock, discord, bot } = await startTable();
  clock.now += 2 * HOUR;
  const slow = await cy.press(table, 'Draw');
  expect(slow.id).toBe(table.id);
  clock.now += 2000;
  const busy = await dee.press(slow, 'Draw');
  await bot.idle();
  expect([busy.id === table.id, busy.privateTo, discord.latest(table)!.buttons]).toEqual([
    false,
    undefined,
    [],
  ]);
  let board = busy;
  for (let press = 0; press < 8; press++) board = await cy.press(board, 'Draw');
  expect(board.id).toBe(busy.id);
});

test.each(['sharedTables', 'publicBoards'])('tables stop when %s is turned off', async (name) => {
  const { cy, table, bot, server } = await startTable();
  await bot.play.servers.change(server.id, { [name]: false });
  expect(await refusal(cy, table, 'Draw')).toContain('turned off');
  expect((await cy.run('zerline', TABLE)).text).toContain('turned off');
});

test('a server has ten tables in play, and an idle one makes room', async () => {
  const { cy, server, clock } = await startTable();
  const open = (name: string) => cy.in(server.addChannel({ name })).run('czarina', TABLE);
  for (let count = 2; count <= 10; count++) expect((await open(`room-${count}`)).pictures).toHaveLength(1);
  expect((await open('full')).text).toContain('already has 10');
  clock.now += DAY + 1;
  expect((await open('later')).pictures).toHaveLength(1);
});

test('a table cannot be pressed from another server', async () => {
  const { dee, table, discord } = await startTable();
  const abroad = dee.in(discord.addServer({ name: 'Opera' }).addChannel({ name: 'cards' }));
  expect((await abroad.forge(await abroad.run('rules'), idOf(table, 'Draw'))).text).toContain(
    'don’t recognise',
  );
});

test('a player’s part is exported, and deleting it leaves the game to the others', async () => {
  const world = await startTable();
  const { cy, dee, table } = world;
  const drawn = await cy.press(await dee.press(table, 'Draw'), 'Draw');
  const exported = await exportOf(cy);
  expect(exported.sharedTables).toMatchObject([
    { deal: 2, name: 'Cy', isOpener: true, presses: [expect.stringMatching(/^d/)] },
  ]);
  expect(JSON.stringify(exported)).not.toContain(dee.user.id);
  await deleteData(cy);
  for (const trace of [cy.user.id, '"Cy']) expect(await keysWith(world, trace)).toEqual([]);
  expect(movesShown(await dee.press(drawn, 'Draw'))).toBeGreaterThan(movesShown(drawn));
});
