import { expect, test } from 'vitest';
import { MARK_STYLES } from '../../src/render/art/marks.ts';
import type { Scene } from '../../src/render/index.ts';
import { marksOf } from '../../src/render/marks.ts';
import { english } from '../../src/words/index.ts';
import { move, position } from '../support/games.ts';
import { afterPress, MARKED, still } from './scenes.ts';

const marks = (scene: Scene) =>
  marksOf(scene, english).map(({ spot, kind, words }) => `${spot} ${kind}: ${words}`);

test('a moved card says where it came from, and a refill is marked in its place', () => {
  expect(marks(MARKED.refill)).toEqual(['3 moved: from 2', '1 refill: refill']);
});

test('several draws make one mark, and each foundation marks its automatic moves', () => {
  expect(marks(MARKED.automatic).sort()).toEqual([
    'foundation 1 automatic: auto',
    'foundation 2 automatic: auto',
    'waste moved: 2 drawn',
  ]);
});

test('a drawn card that goes home by itself takes its mark along', () => {
  const before = position('zerline', 'w: 5D; stock: KC 9H');
  expect(marks(afterPress(before, 'd'))).toEqual([
    'foundation 0 moved: drawn',
    'foundation 0 automatic: auto',
  ]);
});

test('automatic moves to one foundation are counted', () => {
  const before = position('czarina', 'base: 7; f: 7D 8H 8S 8C; 1: 2C 9D 8D 3S; 2: 4H; stock: 5C');
  expect(marks(afterPress(before, '12'))).toEqual(['1 moved: from 1', 'foundation 0 automatic: auto ×2']);
});

test('a selection marks the one foundation that takes the card', () => {
  const scene = still('zerline', 'f: AH KH; 1: AH; 2: 2S');
  expect(marks({ ...scene, selection: { from: 0, to: ['foundation', 1, 'reserve'] } })).toEqual([
    '0 selected: selected',
    'foundation 5 destination: here?',
    '1 destination: here?',
    'reserve destination: here?',
  ]);
});

test('a hint can be a draw or a take-back', () => {
  const scene = still('zerline', 'f: 2H; 1: 3S; stock: 9C');
  expect(marks({ ...scene, hint: move('d') })).toEqual(['stock hint: hint']);
  expect(marks({ ...scene, hint: move('f2H1') })).toEqual(['foundation 4 hint: hint', '0 hint: to here']);
});

test('a review shows both moves', () => {
  expect(marks(MARKED.review)).toEqual([
    '1 hint: better',
    'foundation 0 hint: to here',
    '1 played: played',
    '3 played: to here',
  ]);
});

test('only a proven move is said to win, and a better move stays marked without the one played', () => {
  const scene = { ...still('czarina', 'base: 7; 1: 9D; 2: TS; stock: 2C'), hint: move('d') };
  expect(marks({ ...scene, better: true })).toEqual(['stock hint: better']);
  expect(marks({ ...scene, better: true, isProven: true })).toEqual(['stock hint: wins']);
  expect(marks({ ...scene, played: move('12'), isProven: true })[0]).toBe('stock hint: wins');
  expect(marks({ ...scene, hint: move('12'), played: move('d') })).toEqual([
    '0 hint: better',
    '1 hint: to here',
    'stock played: played',
  ]);
});

test('a move names the waste or the reserve', () => {
  const scene = still('zerline', '1: 9S; 2: 4C; w: 8H; r: 8H');
  expect(marks({ ...scene, hint: move('r1'), played: move('w1') })).toEqual([
    'reserve hint: better',
    '0 hint: from reserve',
    'waste played: played',
    '0 played: from waste',
  ]);
  expect(marks({ ...scene, hint: move('2r') })).toEqual(['1 hint: hint', 'reserve hint: to reserve']);
});

test.each([
  ['a run through the reserve', '1r 14 r4', ['3 moved: ×2 from 1']],
  ['a card parked and another built', '1r 65', ['reserve moved: from 1', '4 moved: from 6']],
  ['a card that comes back', '2r 2f 52 r2', ['foundation 0 moved: from 2', '1 moved: 2 cards']],
  ['a card put back where it was', '1r r1', ['0 moved: put back']],
  [
    'cards home from several piles',
    '7f 8f wf',
    ['foundation 0 moved: 2 cards', 'foundation 4 moved: from waste'],
  ],
])('a shortcut marks where each card ends up: %s', (_, moves, expected) => {
  const table =
    'f: 2C 5H; 1: 4D 9S 8H; 2: 8D 3C 6C; 3: 2D; 4: TC; 5: 7S; 6: 6D; 7: 3C; 8: 4C; w: 6H; stock: 2S';
  const scene = afterPress(position('zerline', table), moves);
  expect(marks(scene).sort()).toEqual(expected.sort());
  expect(marks({ ...scene, ending: 'dead-end' })).toEqual(marks(scene));
});

test('no two kinds of mark differ by colour alone', () => {
  const signs = Object.values(MARK_STYLES).map((style) => ('sign' in style ? style.sign : 'none'));
  expect(new Set(signs).size).toBe(signs.length);
});
