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
    'waste moved: drew 2',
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
    '1 hint: wins',
    'foundation 0 hint: to here',
    '1 played: played',
    '3 played: to here',
  ]);
});

test('no two kinds of mark differ by colour alone', () => {
  const signs = Object.values(MARK_STYLES).map((style) => ('sign' in style ? style.sign : 'none'));
  expect(new Set(signs).size).toBe(signs.length);
});
