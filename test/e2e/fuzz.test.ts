import { expect, test } from 'vitest';
import { definitions } from '../../commands/index.ts';
import type { Message } from '../../src/playground/index.ts';
import { readControl, writeControl } from '../support/controls.ts';
import { movesShown } from '../support/player.ts';
import { SEEDED } from '../support/random-games.ts';
import { dump, startWorld, type World } from '../support/world.ts';
import fc from 'fast-check';

const ODD_WORDS = [
  '',
  '0',
  '-1',
  '9999999999',
  '1e9',
  'NaN',
  '__proto__',
  'constructor',
  '{x}',
  '*',
  '2027-02-30',
  '9999-99-99',
  'on',
  'zerline',
  'w',
  'r',
  '8',
  'fAC1',
  '@everyone',
];
const oddText = fc.oneof(fc.constantFrom(...ODD_WORDS), fc.string({ unit: 'grapheme', maxLength: 12 }));

/** The text with one of its words replaced, by an odd one or by a word from another such text. */
function mutations(texts: string[]) {
  const words = texts.flatMap((text) => text.match(/[\w-]+/g) ?? []);
  return fc
    .tuple(fc.constantFrom(...texts), fc.nat(), fc.oneof(oddText, fc.constantFrom(...words)))
    .map(([text, pick, word]) => {
      const found = [...text.matchAll(/[\w-]+/g)];
      const { index, 0: old } = found[pick % found.length]!;
      return text.slice(0, index) + word + text.slice(index + old.length);
    });
}

/** Ann plays a little of everything, and keeps the messages. */
async function tour({ ann, channel, stockDailies }: World) {
  await stockDailies('czarina', 2, 3);
  await stockDailies('zerline', 2, 3);
  const over = await ann.press(
    await ann.run('czarina', { deal: 2 }),
    'Draw',
    'More',
    'Give up',
    'Yes, give up',
  );
  const board = await ann.press(await ann.run('zerline', { deal: 1 }), 'Draw');
  const daily = await ann.press(await ann.run('daily', { game: 'czarina' }), 'Draw*');
  const leaderboard = await ann.run('leaderboard');
  const others = [
    await ann.press(board, 'More'),
    await ann.press(await ann.run('settings'), 'On'),
    await ann.run('zerline', { deal: 2 }),
    await ann.run('daily'),
    await ann.run('daily-setup', { channel }),
    await ann.press(await ann.run('leaderboard', { private: true }), 'Strike a result'),
  ];
  return { board, daily, messages: [over, board, daily, leaderboard, ...others] };
}

const idsIn = (messages: Message[]) =>
  messages.flatMap(({ buttons, menus }) => [...buttons, ...menus].map(({ custom_id }) => custom_id!));

const bugsIn = ({ logs }: World) =>
  logs.filter((line) => line.includes('"level":"error"') && !line.includes('UnreadableRecord'));

test('mangled control ids are all answered, and reach nobody else’s game', async () => {
  const world = await startWorld();
  const { ann, bob } = world;
  const bobsBoard = await bob.press(await bob.run('zerline', { deal: 1 }), 'Draw');
  const { daily, messages } = await tour(world);
  const ids = mutations(idsIn([...messages, bobsBoard]));
  const values = fc.option(fc.oneof(oddText, mutations(['1:d', '1.1:more', 'week'])), {
    nil: undefined,
    freq: 2,
  });
  for (const [id, value] of fc.sample(fc.tuple(ids, values), { ...SEEDED, numRuns: 500 })) {
    const control = readControl(id);
    if (control) expect(readControl(writeControl(control))).toEqual(control);
    expect((await ann.forge(daily, id, value)).text, id).not.toContain('went wrong');
  }
  expect(bugsIn(world)).toEqual([]);
  expect((await bob.run('zerline')).text).toBe(bobsBoard.text);
});

test('odd option values are all answered, and never ping', async () => {
  const world = await startWorld();
  await tour(world);
  const value = fc.oneof(
    oddText,
    fc.integer(),
    fc.double({ noNaN: true }),
    fc.boolean(),
    fc.string({ minLength: 3000, maxLength: 6000 }),
  );
  const calls = definitions.flatMap(({ name, options = [] }) =>
    options.map((option) => [name, option.name] as const),
  );
  for (const [[command, option], given] of fc.sample(fc.tuple(fc.constantFrom(...calls), value), {
    ...SEEDED,
    numRuns: 300,
  })) {
    const answer = await world.ann.run(command, { [option]: given }, true);
    expect(answer.text, `/${command} ${option}`).not.toContain('went wrong');
    expect(answer.pinged).toEqual({ users: [], roles: [], everyone: false });
  }
  expect(bugsIn(world)).toEqual([]);
});

test('a damaged record is either still usable or refused and left as it is', async () => {
  const world = await startWorld();
  const { ann, redis } = world;
  const { board, daily } = await tour(world);
  const intact = await dump(world);
  const snapshots = await Promise.all(
    Object.keys(intact).map(async (key) => [key, await redis.dumpBuffer(key)] as const),
  );
  const records: { key: string; field?: string; text: string }[] = [];
  for (const key of Object.keys(intact)) {
    const type = await redis.type(key);
    if (type === 'string') records.push({ key, text: (await redis.get(key))! });
    if (type === 'hash')
      records.push(
        ...Object.entries(await redis.hgetall(key)).map(([field, text]) => ({ key, field, text })),
      );
  }
  const damaged = fc.constantFrom(...records).chain((record) => {
    const cut = fc.nat(record.text.length - 1).map((length) => record.text.slice(0, length));
    return fc.tuple(fc.constant(record), fc.oneof(mutations([record.text]), cut));
  });
  const uses = [
    () => ann.press(board, 'Draw'),
    () => ann.press(daily, 'Draw*'),
    ...['stats', 'daily', 'czarina'].map((command) => () => ann.run(command)),
    async () => {
      // A player has only a few exports a minute.
      world.clock.now += 60_000;
      return ann.press(await ann.run('privacy'), 'Export my data');
    },
  ];

  let refusals = 0;
  for (const [{ key, field }, text] of fc.sample(damaged, { ...SEEDED, numRuns: 70 })) {
    await (field ? redis.hset(key, field, text) : redis.set(key, text));
    for (const use of uses) {
      const before = await dump(world);
      const answer = await use();
      expect(answer.text, `${key} ${text}`).not.toContain('went wrong');
      if (!answer.text.includes('can’t read')) continue;
      refusals++;
      expect(answer.privateTo).toBe(ann.user);
      expect(await dump(world)).toEqual(before);
    }
    await redis.flushall();
    for (const [name, bytes] of snapshots) await redis.restore(name, 0, bytes, 'REPLACE');
  }
  expect(refusals).toBeGreaterThan(40);
  expect(bugsIn(world)).toEqual([]);
  expect(movesShown(await ann.run('zerline'))).toBe(movesShown(board));
});
