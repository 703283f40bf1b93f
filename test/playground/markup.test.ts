import { escapeMarkdown } from 'discord.js';
import { expect, test } from 'vitest';
import { markupOf } from '../../src/playground/site/markup.ts';

const read = (text: string) => markupOf(text, { user: [], role: [], channel: [] });

test.each(['**Bob** <b>', '_ace_of_spades_', '||1|| ~~2~~ `3`', 'ليلى 🃏', 'A♠\uFE0E', 'Deal #2 - a -# b'])(
  'escaped, %s stays one piece of text',
  (name) => expect(read(escapeMarkdown(name))).toEqual([name]),
);

test('lists are numbered from their first item, and nest', () => {
  expect(read('11. Ann\n12. Bob\n  - late')).toEqual([
    { kind: 'list', start: 11, items: [['Ann'], ['Bob\n', { kind: 'list', items: [['late']] }]] },
  ]);
});

test.each(['> quoted', '- listed', '## headed', '-# small', 'plain'])(
  'small print and headings may follow %s',
  (line) => {
    expect(read(`${line}\n-# note`).at(-1)).toEqual({ kind: 'styled', tag: 'small', parts: ['note'] });
    expect(read(`${line}\n### Next`).at(-1)).toEqual({ kind: 'styled', tag: 'h3', parts: ['Next'] });
  },
);

test('a timestamp has any of Discord’s styles, and one past all dates stays text', () => {
  expect(read('<t:60><t:60:S>')).toEqual([
    { kind: 'time', time: 60_000, style: 'f' },
    { kind: 'time', time: 60_000, style: 'S' },
  ]);
  expect(read('<t:99999999999999999:R>')).toEqual(['<t:99999999999999999:R>']);
});
