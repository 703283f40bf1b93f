import { expect, test } from 'vitest';
import { altText, textTable } from '../../src/discord/board/phrasing/table.ts';
import { hintText } from '../../src/discord/features/coach/phrasing.ts';
import { voiceOf } from '../../src/discord/kit/voice.ts';
import { type GameKind, viewOf, writeMoves } from '../../src/engine/index.ts';
import { offerOf } from '../../src/play/offers.ts';
import { english } from '../../src/words/index.ts';
import { move, position } from '../support/games.ts';
import { plain } from '../support/player.ts';

const view = (kind: GameKind, table: string) => viewOf(position(kind, table));

test.each<[string, GameKind, string, string]>([
  ['goes home before anything else', 'zerline', '1: AC; 2: 2D; f: KC', '1f'],
  ['goes to the tableau before the reserve', 'zerline', '1: 5C; 2: 6D', '12'],
  ['goes to the reserve when it has nowhere else', 'zerline', '1: 5C', '1r'],
  ['asks where, the reserve included, when piles differ', 'zerline', '1: 5C; 2: 6D; 3: 9S 6D', '12 13 1r'],
  ['does not ask between equal piles', 'zerline', '1: 5C; 2: 6D; 3: 6D', '12'],
  ['does not ask between empty piles', 'zerline', '1: 5C QD', '12'],
  ['does not move a lone card to an empty pile', 'czarina', '1: 5C', ''],
])('a pile’s button %s', (_, kind, table, moves) => {
  expect(writeMoves(offerOf(view(kind, table), 0))).toBe(moves);
});

test('the wordiest table fits Discord’s limits', () => {
  const piles = [1, 2, 3, 4, 5, 6, 7, 8].map((pile) => `${pile}: ${'QD '.repeat(5)}`).join(';');
  const wordiest = view('zerline', `${piles}; r: QD QD QD QD; w: ${'QD '.repeat(64)}`);
  expect(altText(english, wordiest).length).toBeLessThanOrEqual(1024);
  expect(altText(english, wordiest)).toMatch(/Pile 8: Queen of diamonds, on Queen of diamonds.* more\.$/);
  expect(textTable(english, wordiest).length).toBeLessThan(3900);
});

test.each([
  ['1: 9D AC; stock: 2C', 'That uncovers 9♦.'],
  ['1: AC; stock: 2C', 'The stock refills its pile'],
  ['1: AC', 'That empties a pile.'],
])('a hint to send a card home from %s says what it gains', (table, reason) => {
  const hint = { move: move('1f'), reason: { kind: 'goes-home', safe: false } } as const;
  expect(plain(hintText(voiceOf(english), view('czarina', table), hint))).toContain(
    `★ **A♣ home.** ${reason}`,
  );
});
