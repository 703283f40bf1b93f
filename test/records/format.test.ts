import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { UnreadableRecord } from '../../src/store/index.ts';
import { format, type Upgrade } from '../../src/store/records/format.ts';
import { gameFormat } from '../../src/store/records/player.ts';
import { setupFormat } from '../../src/store/records/server.ts';

const { keys } = JSON.parse(
  readFileSync(new URL('../fixtures/formats/records-1.json', import.meta.url), 'utf8'),
) as {
  keys: Record<string, { value: string }>;
};

test('a day that the first release pinned closes when it did, and counts as pinned long ago', () => {
  const text = keys['patience:{s:910000000000000001}:setup']!.value;
  const { pinned } = (JSON.parse(text) as { calendar: { pinned: { closesAt: number } } }).calendar;
  expect(setupFormat.read(text).calendar.pinned).toEqual({ ...pinned, dueAt: pinned.closesAt, changedAt: 0 });
});

const games = Object.entries(keys).flatMap(([key, { value }]) => (key.includes(':game:') ? value : []));

// Two changes that a later release might make to a game, of which the second needs the first.
const splitPresses: Upgrade = ({ presses, ...rest }) => ({
  ...rest,
  list: (presses as string).match(/\S+/g) ?? [],
});
const countPresses: Upgrade = (game) => ({ ...game, length: (game.list as string[]).length });
const schema = z.looseObject({ list: z.array(z.string()), length: z.int() });
const [second, third] = [
  format('game', schema.partial(), [splitPresses]),
  format('game', schema, [splitPresses, countPresses]),
];

test('each released game goes through every upgrade in turn, and loses nothing', () => {
  expect(games.length).toBeGreaterThan(2);
  for (const text of games) {
    const { presses, ...rest } = JSON.parse(text) as { presses: string };
    const list = presses.split(' ').filter(Boolean);
    expect(third.read(text)).toEqual({ ...rest, v: undefined, list, length: list.length });
  }
});

test('a record joins the chain at its own version, and is written in the newest', () => {
  for (const text of games) {
    const saved = second.write(second.read(text));
    expect(JSON.parse(saved)).toMatchObject({ v: 2 });
    expect(third.read(saved)).toEqual(third.read(text));
    expect(JSON.parse(third.write(third.read(saved)))).toMatchObject({ v: 3 });
  }
});

test.each([
  '{"v":4,"list":[],"length":0}',
  '{"v":0}',
  '{"list":[],"length":0}',
  '{"v":1}',
  '[]',
  'null',
  '{',
])('%s is unreadable', (text) => expect(() => third.read(text)).toThrow(UnreadableRecord));

test('a game from before retries were marked, or a rival’s game was named, gains both', () => {
  const challenge = JSON.parse(games.find((game) => game.includes('"rival"'))!) as object;
  const read = (fields: object) => gameFormat.read(JSON.stringify({ ...challenge, ...fields }));
  expect(read({}).rival).toMatchObject({ id: null, home: 52, moves: 101 });
  expect(read({ revision: 0, cursor: 2 }).retried).toBe(true);
  expect(read({ revision: 0, cursor: 0 }).retried).toBeUndefined();
  expect(read({ revision: 2, cursor: 2 }).retried).toBeUndefined();
});
