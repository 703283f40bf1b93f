import { describe, expect, test } from 'vitest';
import {
  type GameKind,
  LAST_DEAL,
  mustPlay,
  numberedOrder,
  play,
  readMove,
  readMoves,
  writeMove,
} from '../../src/engine/index.ts';
import { move, position } from '../support/games.ts';

describe('a refused move names its rule', () => {
  test.each<[GameKind, string, string, object]>([
    ['czarina', '1: 4C', 'd', { kind: 'stock-empty' }],
    ['czarina', '1: 4C', '16', { kind: 'no-such-pile', piles: 5 }],
    ['czarina', '1: 4C', '1r', { kind: 'no-reserve' }],
    ['czarina', '1: 4C', 'w1', { kind: 'nothing-there', source: 'waste' }],
    ['czarina', '1: 4C', '11', { kind: 'same-place' }],
    ['czarina', '1: 4C', '1w', { kind: 'waste-takes-nothing' }],
    ['czarina', '1: 2C; f: AH', 'fAH1', { kind: 'no-take-backs' }],
    ['czarina', '1: AC; base: 7', '1f', { kind: 'foundation-not-ready', card: 'AC', base: '7' }],
    ['czarina', '1: 4C; 2: 6C', '12', { kind: 'does-not-build', card: '4C', onto: '6C' }],
    ['zerline', '1: 2C; f: KH', 'fAH1', { kind: 'not-on-a-foundation', card: 'AH' }],
    ['zerline', '1: 9S KD', '12', { kind: 'space-needs-rank', rank: 'Q' }],
    ['zerline', '1: KD; 2: AS', '12', { kind: 'nothing-on-ace' }],
    ['zerline', 'w: 5D', 'wr', { kind: 'reserve-from-tableau-only' }],
    ['zerline', 'f: KH', 'fKHr', { kind: 'reserve-from-tableau-only' }],
    ['zerline', '1: 5D; r: 2C 3C 4C 9H', '1r', { kind: 'reserve-full', capacity: 4 }],
  ])('%s, %s: %s', (kind, table, notation, refusal) => {
    expect(play(position(kind, table), move(notation))).toEqual({ ok: false, refusal });
  });
});

describe('a legal move', () => {
  test.each<[string, GameKind, string, string, string]>([
    ['puts a King on an Ace in Czarina', 'czarina', '1: 4C KD; 2: AS', '12', '1: 4C; 2: AS KD'],
    [
      'refills from the stock, not the waste',
      'czarina',
      '1: 4C; 2: 5S; w: 9H; stock: JD 2C',
      '12',
      '1: JD; 2: 5S 4C; w: 9H; stock: 2C',
    ],
    ['fills a Czarina space with anything', 'czarina', 'w: 9H', 'w3', '3: 9H'],
    ['goes from King to Ace at home', 'czarina', 'base: Q; f: KH; w: AH', 'wf', 'base: Q; f: AH'],
    ['fills a Zerline space with a Queen', 'zerline', '1: 4C QH; stock: 2D', '13', '1: 4C; 3: QH; stock: 2D'],
    ['takes back one of twin foundations', 'zerline', '1: 3S; f: 2H 2H', 'f2H1', '1: 3S 2H; f: 2H AH'],
  ])('%s', (_, kind, before, notation, after) => {
    expect(mustPlay(position(kind, before), move(notation)).position).toEqual(position(kind, after));
  });
});

describe('deal numbers', () => {
  test('Czarina 1 is pinned', () => {
    expect(numberedOrder('czarina', 1).slice(0, 6).join(' ')).toBe('JD 2D 9H JC 5D 7H');
  });

  test('the last deal matches the generator in exact arithmetic', () => {
    const first = (214013n * BigInt(LAST_DEAL) + 2531011n) % 2n ** 31n;
    const index = Number((first / 65536n) % 52n);
    expect(numberedOrder('czarina', LAST_DEAL)[0]).toBe(
      `${'A23456789TJQK'.charAt(index >> 2)}${'CDHS'.charAt(index % 4)}`,
    );
  });

  test.each([0, -1, 1.5, LAST_DEAL + 1, NaN])('%d is no deal', (deal) => {
    expect(() => numberedOrder('zerline', deal)).toThrow('numbered 1 to 2147483647');
  });
});

describe('notation', () => {
  test.each([
    ['D', 'd'],
    [' W5 ', 'w5'],
    ['3F', '3f'],
    ['F10h3', 'fTH3'],
    ['fts8', 'fTS8'],
  ])('reads %j as %s', (typed, written) => {
    expect(writeMove(move(typed))).toBe(written);
  });

  test.each(['', 'f', 'ff', 'f1', '19', '01', '123', 'dd', 'f1H3', 'fTX3', '3 f'])(
    '%j is no move',
    (typed) => {
      expect(readMove(typed)).toBeUndefined();
    },
  );

  test('a list names the word that is wrong', () => {
    expect(() => readMoves('d 3f x9')).toThrow('"x9" is not a move');
  });
});
