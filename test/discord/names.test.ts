import { expect, test } from 'vitest';
import { nameText } from '../../src/discord/kit/markup.ts';
import { markupOf } from '../../src/playground/site/markup.ts';
import { SEEDED } from '../support/random-games.ts';
import fc from 'fast-check';

const shown = (name: string) =>
  markupOf(`${nameText({ player: '1', name })} is 1st`, { user: [], role: [], channel: [] });

test.each([
  'Zoë O’Brien-Smith Jr.',
  '**Bob** @everyone',
  '# [Kim](http://localhost) ||1||',
  '<@1> <#2> <t:3:R> <:x:4>',
  '-# small',
  '- item',
  '12. item',
  '> `quote` ~~x~~ __y__ \\',
  'https://localhost/x',
])('%j is shown as it is written', (name) => {
  expect(shown(name)).toEqual([`${name} is 1st`]);
});

test('no run of punctuation becomes markup', () => {
  const names = fc.string({
    unit: fc.constantFrom(...Array.from('\\*_~`|<>[]()#:@/-+.!&1a')),
    minLength: 1,
    maxLength: 32,
  });
  fc.assert(
    fc.property(names, (name) => {
      expect(shown(name)).toEqual([`${name} is 1st`]);
    }),
    SEEDED,
  );
});

test('a name cannot break its line or turn the rest of it round', () => {
  expect(nameText({ player: '1', name: 'a\nb\u202ec' })).toBe('a b c');
  expect(nameText({ player: '1', name: 'שרה' })).toBe('\u2068שרה\u2069');
});

test.each([undefined, '\u3164', '\u200b '])('with the name %j, the player is mentioned', (name) => {
  expect(nameText({ player: '1', name })).toBe('<@1>');
});
