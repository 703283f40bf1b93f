import { expect, test } from 'vitest';
import { aimText, pressText, seriesText } from '../../src/discord/board/phrasing/moves.ts';
import { voiceOf } from '../../src/discord/kit/voice.ts';
import { afterMoves, firstMoment, readMoves, viewOf } from '../../src/engine/index.ts';
import { shortcutsOf } from '../../src/play/index.ts';
import { english, wordsFor } from '../../src/words/index.ts';
import { position } from '../support/games.ts';
import { plain } from '../support/player.ts';

const RUN = '1: 2C 9S 8H 7D; 2: TC';

test.each([
  ['1: 2C 8H; 5: 6D; 6: 3C 5S', '1r 65', '8♥ to the reserve, 5♠ to 6♦'],
  ['1: AC KC', '1f 1f', 'K♣, A♣ went home'],
  ['1: 3C 2C AC KC', '1f 1f 1f 1f', '4 cards went home'],
  [RUN, '1r 1r 12 r2 r2', '9♠ 8♥ 7♦ onto 10♣, in 5 moves'],
  ['1: KC 5D 9H 3S 7C', '1r 1r 1r 1r 1f', '5 moves, ending with K♣ home'],
])('on %s, the press %s is told as it was', (table, moves, told) => {
  const { steps } = afterMoves(firstMoment(position('zerline', table)), readMoves(moves));
  expect(plain(pressText(voiceOf(english), steps, [])!)).toBe(told);
});

test('a shortcut says what it achieves, and as many of its moves as fit', () => {
  const voice = voiceOf(english);
  const run = shortcutsOf(viewOf(position('zerline', RUN))).find((each) => each.kind === 'run')!;
  expect(plain(aimText(voice, run))).toBe('9♠ 8♥ 7♦ onto 10♣');
  expect(plain(seriesText(voice, run, 100))).toBe(
    '7♦ to the reserve, 8♥ to the reserve, 9♠ to 10♣, 8♥ to 9♠, 7♦ to 8♥',
  );
  expect(plain(seriesText(voice, run, 40))).toBe('7♦ to the reserve and 4 more moves');
});

test('spelled out, the card that another goes onto takes the case that its language needs', () => {
  const { steps } = afterMoves(firstMoment(position('zerline', '1: 2C JD; 2: QS')), readMoves('12'));
  expect(pressText(voiceOf(wordsFor('ru'), 'text'), steps, [])).toBe('валет бубен на даму пик');
});
