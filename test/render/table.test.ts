import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAME_KINDS, LAST_DEAL, legalMoves, mustPlay, numberedDeal, viewOf } from '../../src/engine/index.ts';
import { DECKS, renderRules, renderTable, type Scene, warmUp } from '../../src/render/index.ts';
import { coloursFor } from '../../src/render/art/inks.ts';
import { themeOf } from '../../src/render/theme.ts';
import { Printer } from '../../src/render/raster/printer.ts';
import { drawTable } from '../../src/render/table.ts';
import { english } from '../../src/words/index.ts';
import { sizeOf } from './pixels.ts';
import { SHOWCASE, wonGame } from './scenes.ts';

describe.each(GAME_KINDS)('%s', (kind) => {
  const [width, height] = sizeOf(renderTable(SHOWCASE[kind], english));

  test('is no wider than 11:7, or Discord would collapse it while it loads', () => {
    expect(width / height).toBeLessThanOrEqual(11 / 7);
  });

  test('keeps its size in any position, deck and ending, with any legal move marked', () => {
    const choices = fc.array(fc.nat(), { minLength: 1, maxLength: 200, size: 'max' });
    const endings = fc.constantFrom(undefined, 'lost', 'dead-end');
    const deals = fc.integer({ min: 1, max: LAST_DEAL });
    fc.assert(
      fc.property(deals, choices, fc.constantFrom(...DECKS), endings, (deal, picks, deck, ending) => {
        let position = numberedDeal(kind, deal);
        let steps: Scene['steps'] = [];
        for (const pick of picks) {
          const moves = legalMoves(viewOf(position));
          if (moves.length === 0) break;
          const moved = mustPlay(position, moves[pick % moves.length]!);
          [position, steps] = [moved.position, [moved.step]];
        }
        const view = viewOf(position);
        const moves = legalMoves(view);
        const scene = { view, steps, deck, ending, hint: moves.at(-1), played: moves[0] };
        expect(sizeOf(renderTable(scene, english))).toEqual([width, height]);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('looks the same whatever was drawn before', () => {
    const game = wonGame(kind, 3).filter((_, at, { length }) => at % 10 === 0 || at === length - 1);
    const scenes = [...game, { ...game[3]!, ending: 'lost' as const }];
    const { felt, style } = themeOf(kind);
    const backwards = new Printer(coloursFor(felt, style));
    const expected = scenes
      .toReversed()
      .map((scene) => backwards.print(drawTable(scene, english)))
      .reverse();
    warmUp(english);
    renderRules(kind, english);
    expect(scenes.filter((scene, at) => !renderTable(scene, english).equals(expected[at]!))).toEqual([]);
  });

  test('draws its rules once for each deck', () => {
    expect(renderRules(kind, english)).toBe(renderRules(kind, english, 'classic'));
    expect(renderRules(kind, english, 'four-colour').equals(renderRules(kind, english))).toBe(false);
  });
});
