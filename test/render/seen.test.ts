import { describe, expect, test } from 'vitest';
import { DECK, GAME_KINDS, mustPlay, numberedDeal, RULES, viewOf } from '../../src/engine/index.ts';
import { DECKS, renderCardsSeen, renderTable } from '../../src/render/index.ts';
import { drawCardsSeen, whereaboutsOf } from '../../src/render/seen.ts';
import { english } from '../../src/words/index.ts';
import { winningLine } from '../support/games.ts';
import { sizeOf } from './pixels.ts';
import { SHOWCASE, still } from './scenes.ts';

describe.each(GAME_KINDS)('%s', (kind) => {
  test('the cards still to come are the stock, twins counted, all through a game', () => {
    let position = numberedDeal(kind, 2);
    for (const move of winningLine(kind, 2)) {
      const view = viewOf(position);
      const toCome = DECK.flatMap((card) =>
        Array.from(
          { length: RULES[kind].foundations.perSuit - whereaboutsOf(view, card).length },
          () => card,
        ),
      );
      expect(toCome.sort()).toEqual(position.stock.toSorted());
      const bright = drawCardsSeen({ view }, english).stamps.flatMap(
        ({ art }) => /^cell (..) true/.exec(art.key)?.[1] ?? [],
      );
      expect(new Set(bright)).toEqual(new Set(position.stock));
      position = mustPlay(position, move).position;
    }
  });

  test.each(DECKS)('it is as large as the table: %s', (deck) => {
    const scene = { ...SHOWCASE[kind], deck };
    expect(sizeOf(renderCardsSeen(scene, english))).toEqual(sizeOf(renderTable(scene, english)));
  });
});

test('each seen copy says where it lies, counting the waste from its top', () => {
  const { view } = still('zerline', 'f: AH; 3: 9S AH; w: 4C 9S 4C 2D; r: 7H');
  expect(whereaboutsOf(view, '9S')).toEqual([{ pile: 2 }, { waste: 3 }]);
  expect(whereaboutsOf(view, '4C')).toEqual([{ waste: 2 }, { waste: 4 }]);
  expect(whereaboutsOf(view, 'AH')).toEqual([{ pile: 2 }, 'home']);
  expect(whereaboutsOf(view, '7H')).toEqual(['reserve']);
});
