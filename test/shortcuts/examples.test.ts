import { describe, expect, test } from 'vitest';
import { type GameKind, isWon, replay, viewOf, writeMoves } from '../../src/engine/index.ts';
import { type Aim, allHomeOf, shortcutsOf } from '../../src/solver/shortcuts/index.ts';
import { move, position } from '../support/games.ts';

const listed = (kind: GameKind, table: string, aim: Aim['kind']) =>
  shortcutsOf(viewOf(position(kind, table))).filter((shortcut) => shortcut.kind === aim);

const notations = (kind: GameKind, table: string, aim: Aim['kind']) =>
  listed(kind, table, aim).map(({ moves }) => writeMoves(moves));

const OTHER_PILES = '2: 6C; 3: 6D; 4: 6H; 5: 6S; 6: 6C; 7: 6D; 8: 6H';
const FULL_RESERVE = 'r: 2C 2D 2H 2S';

describe('All home', () => {
  test.each<[string, GameKind, string, string, boolean]>([
    ['sends a single card', 'zerline', 'f: 4C; 1: 9H 5C; stock: 9C', '1f', false],
    ['sends the cards that others free', 'zerline', 'f: 4C; 1: 7C 5C; w: 6C; r: 8C', '1f wf 1f rf', false],
    ['prefers the twin on the waste', 'zerline', 'f: 4C; 1: 5C; w: 5C', 'wf', false],
    ['unless the other lets more cards go', 'zerline', 'f: 4C; 1: 6C 5C; w: 5C', '1f 1f', false],
    ['keeps a refill for last', 'czarina', 'f: 4C 4D; 1: 5C; 2: 9H 5D; stock: 9C', '2f 1f', true],
    ['and stops there', 'czarina', 'f: 4C 4D; 1: 5C; 2: 5D; w: 6C; stock: 9C 9D', '1f', true],
  ])('%s', (_, kind, table, moves, reveals) => {
    const shortcut = allHomeOf(viewOf(position(kind, table)))!;
    expect([writeMoves(shortcut.moves), shortcut.reveals]).toEqual([moves, reveals]);
  });

  test('is nothing when no card can go', () => {
    expect(allHomeOf(viewOf(position('zerline', '1: 5C')))).toBeUndefined();
  });

  test('is listed alone when it wins', () => {
    const start = position('czarina', 'f: KC KD QH JS; 1: KS QS; 2: KH');
    expect(shortcutsOf(viewOf(start)).map(({ kind }) => kind)).toEqual(['all-home']);
  });

  test('wins where a buried twin must go first', () => {
    const start = position('zerline', 'f: QC QC QD QD QH TH QS TS; 1: QH JS JH; 2: QS');
    const jammed = position('zerline', 'f: QC QC QD QD TH TH QS TS; 1: QH; 2: JH QS QH JS; 3: JH');
    for (const each of [start, jammed])
      expect(isWon(replay(each, allHomeOf(viewOf(each))!.moves))).toBe(true);
  });

  test('keeps its button when it is too long for the menu', () => {
    const suit = (name: string) =>
      Array.from('KQJT98765432A')
        .map((rank) => rank + name)
        .join(' ');
    const view = viewOf(position('czarina', `1: ${suit('C')}; 2: ${suit('D')}; 3: ${suit('H')}; w: 9S`));
    expect(allHomeOf(view)!.moves).toHaveLength(39);
    expect(shortcutsOf(view).map(({ kind }) => kind)).not.toContain('all-home');
  });
});

describe('runs', () => {
  test('a run names its cards and each move', () => {
    expect(listed('zerline', '1: 3C 9S 8H; 4: TC', 'run')).toEqual([
      {
        kind: 'run',
        cards: ['9S', '8H'],
        from: 0,
        to: 3,
        onto: 'TC',
        moves: ['1r', '14', 'r4'].map(move),
        steps: [
          { move: move('1r'), card: '8H', onto: undefined },
          { move: move('14'), card: '9S', onto: 'TC' },
          { move: move('r4'), card: '8H', onto: '9S' },
        ],
        reveals: false,
      },
    ]);
  });

  test.each<[string, GameKind, string, string[]]>([
    ['goes through the reserve', 'zerline', '1: 3C 9S 8H 7D; 4: TC', ['1r 1r 14 r4 r4']],
    ['needs room there', 'zerline', '1: 3C 9S 8H 7D; 4: TC; r: 2C 2D 2H', []],
    ['goes through a spare pile', 'zerline', `1: 3C 9S 8H; 2: 9D; 4: TC; ${FULL_RESERVE}`, ['12 14 24']],
    ['turns from King to Ace', 'czarina', 'base: 5; 1: 9C AS KH; 2: AD; 4: 2C; 3: 7C; 5: 7D', ['12 14 24']],
    ['is not cut by a refill', 'czarina', '1: 9S 8H; 2: 9D; 4: TC; 3: 5C; 5: 5D; stock: 2C', []],
    ['stays where it is well placed', 'zerline', '1: TD 9S 8H; 4: TC', []],
    ['unless it covers a card that can go home', 'zerline', '1: TD 9S 8H; 4: TC; f: 9D', ['1r 14 r4']],
    ['does not leave one space for another', 'zerline', '1: QS JH', []],
  ])('a run %s', (_, kind, table, moves) => {
    expect(notations(kind, table, 'run')).toEqual(moves);
  });

  test('two spaces carry four cards', () => {
    const runs = listed('czarina', '1: 3C 9S 8H 7D 6C; 2: TC; 3: 3D', 'run');
    expect(runs.find((run) => run.kind === 'run' && run.onto === 'TC')?.moves).toHaveLength(9);
  });
});

describe('objectives', () => {
  test.each<[string, GameKind, string, Aim['kind'], string[]]>([
    ['digs out a card', 'zerline', 'f: 4C; 1: 9D 9H 5C 9S 2H', 'card-home', ['1r 1r 1f']],
    ['builds before it uses the reserve', 'zerline', 'f: 4C; 1: 9D 5C 9S; 2: TD', 'card-home', ['12 1f']],
    ['takes four moves at most', 'zerline', 'f: 4C; 1: 5C 9D 9H 9S 2H', 'card-home', []],
    ['is not a card taken back and sent again', 'zerline', 'f: 4C; 1: 5D', 'card-home', []],
    ['makes room for the waste card', 'zerline', '1: 9D 3H; w: 8C', 'play-waste', ['1r w1']],
    [
      'takes a card back for it',
      'zerline',
      `1: TD; f: 9H; w: 8C; ${FULL_RESERVE}`,
      'play-waste',
      ['f9H1 w1'],
    ],
    [
      'plays down to a covered waste card',
      'czarina',
      '1: 9D; 2: 4C; 3: 4D; 4: 4H; 5: 4S; w: 7C 8C',
      'play-waste',
      ['w1 w1'],
    ],
    ['is not a move that can be made at once', 'zerline', '1: 9D; w: 8C', 'play-waste', []],
    [
      'empties a pile for a refill',
      'czarina',
      '1: 9D 8H; 2: 9C; 3: TC; 4: 4C; 5: 4D; stock: 2C',
      'empty-pile',
      ['12 13'],
    ],
    [
      'makes way for a lone card, for a refill',
      'czarina',
      '1: 8H; 2: TC; 3: 4S; 4: 4C; 5: 4D; w: 9D; stock: 2C',
      'empty-pile',
      ['w2 12'],
    ],
    ['parks cards to make the first space', 'zerline', `1: 9D 3H; ${OTHER_PILES}`, 'empty-pile', ['1r 1r']],
    ['but not to make another', 'zerline', '1: 9D 3H', 'empty-pile', []],
    ['nor to move a Queen out of one', 'zerline', `1: QD 3H; ${OTHER_PILES}`, 'empty-pile', []],
    ['does not fill one pile to empty another', 'czarina', '1: 9D 3H; 2: TC; 3: 6C; 4: 6D', 'empty-pile', []],
  ])('an objective %s', (_, kind, table, aim, moves) => {
    expect(notations(kind, table, aim)).toEqual(moves);
  });
});
