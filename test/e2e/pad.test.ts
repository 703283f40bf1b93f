import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { displayOf } from '../../src/discord/board/display.ts';
import { captionsOf } from '../../src/discord/board/fit.ts';
import { widthOf } from '../../src/discord/board/labels.ts';
import { tableButtons } from '../../src/discord/board/table-buttons.ts';
import { PRESENTATIONS } from '../../src/discord/features/index.ts';
import type { Overlay } from '../../src/discord/kit/presentation.ts';
import { GAME_KINDS, legalMoves, movesFrom, sourcesOf, type View, viewOf } from '../../src/engine/index.ts';
import type { Board } from '../../src/play/index.ts';
import type { Message } from '../../src/playground/index.ts';
import { LAYOUTS } from '../../src/render/index.ts';
import { type Language, LANGUAGES, wordsFor } from '../../src/words/index.ts';
import { presser, shownBy } from '../support/controls.ts';
import { position } from '../support/games.ts';
import { buttonOf, labelsOf } from '../support/player.ts';
import { randomGames, SEEDED } from '../support/random-games.ts';
import { DAY, HOUR, startWorld, type World } from '../support/world.ts';

async function boardIn({ bot, ann, server }: World, message: Message) {
  const by = presser(ann.user.id, server.id);
  const outcome = await bot.play.referee.check(by, shownBy(message.menus[0]!.custom_id));
  if (outcome.type !== 'done') throw new Error(`The board is ${outcome.type}.`);
  return outcome.board;
}

const viewerIn = (language: Language) => ({
  ...presser('1'),
  words: wordsFor(language),
  presentations: PRESENTATIONS,
});

/** The table as it is, with a move hinted, and with each card chosen. */
const overlaysOn = (view: View, board: Board): Overlay[] => [
  {},
  ...(board.terms.allows.advice ? [{ hint: legalMoves(view)[0] }] : []),
  ...sourcesOf(view)
    .filter((from) => movesFrom(view, from).length > 1)
    .map((from) => ({ panel: { type: 'select', from } as const })),
];

/** Hands over the pads that a random game shows, casual or ranked, in any language. */
async function forEveryGame(check: (pads: string[][][], board: Board) => void) {
  const world = await startWorld();
  const boards: Board[] = [];
  for (const kind of GAME_KINDS) {
    await world.stockDailies(kind, 2);
    boards.push(await boardIn(world, await world.ann.run(kind, { deal: 1 })));
    boards.push(await boardIn(world, await world.ann.run('daily', { game: kind })));
  }
  const property = fc.property(
    randomGames,
    fc.constantFrom(...LANGUAGES),
    fc.nat(1),
    (game, language, mode) => {
      const dealt = boards.filter(({ view }) => view.kind === game.kind)[mode]!;
      const viewer = viewerIn(language);
      const pads = game.positions.map(viewOf).flatMap((view) => {
        const board = { ...dealt, view, suggestsLesson: false };
        return overlaysOn(view, board).map((overlay) =>
          tableButtons(displayOf(viewer, board, overlay)).map((row) => row.map(({ label }) => label!)),
        );
      });
      check(pads, dealt);
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 48, endOnFailure: true });
}

const seen = (label: string) => label.replace(/[\s\u200B]/g, '');
/** By the playground's estimate of a phone. */
const buttonWidth = (label: string) => Math.max(60, widthOf(label) + 24);

describe('through any game', () => {
  test('no two buttons read alike', async () => {
    await forEveryGame((pads) => {
      const clashes = pads.map((pad) => pad.flat().map(seen)).filter((all) => new Set(all).size < all.length);
      expect(clashes).toEqual([]);
    });
  });

  test('every pile’s button keeps its place, its number and its width', async () => {
    await forEveryGame((pads, { view: { kind } }) => {
      LAYOUTS[kind].keys.forEach((keys, row) => {
        expect(new Set(pads.map((pad) => pad[row]!.length))).toEqual(new Set([keys.length]));
        keys.forEach((key, column) => {
          if (!sourcesOf(viewOf(position(kind, ''))).includes(key as never)) return;
          const labels = [...new Set(pads.map((pad) => pad[row]![column]!))];
          const widths = labels.map(buttonWidth);
          expect(Math.max(...widths) - Math.min(...widths), labels.join()).toBeLessThan(4);
          if (typeof key !== 'number') return;
          const coin = String.fromCodePoint(0x2460 + key);
          expect(labels.filter((label) => ![coin, '★'].includes(seen(label)[0]!))).toEqual([]);
        });
      });
    });
  });
});

test('the same card in a pile, the waste and the reserve has three different buttons', async () => {
  const world = await startWorld();
  const dealt = await boardIn(world, await world.ann.run('zerline', { deal: 1 }));
  const view = viewOf(position('zerline', '1: 7C; 2: 6H; w: 6H; r: 6H; stock: 2C'));
  const display = displayOf(viewerIn('en'), { ...dealt, view });
  const labels = tableButtons(display).flatMap((row) =>
    row.map(({ label }) => seen(label!).replace('\uFE0E', '')),
  );
  expect(labels.filter((label) => label.includes('6♥'))).toEqual(['②6♥›1', '6♥→1', 'R6♥›1']);
});

test('a long name is cut short, and the count of moves goes whole to a line of its own', async () => {
  const { join } = await startWorld();
  const board = await join('Maximiliana Featherstonehaugh-Ng').run('czarina', { deal: 2147483647 });
  expect(board.text).toMatch(/^-# Maximiliana Feather\w*… · .*#2147483647\n-# 1\/52 home · 0 moves\n/);
});

test('a long headline turns small, and only then does the legend go', async () => {
  const world = await startWorld();
  const board = await boardIn(world, await world.ann.run('czarina', { deal: 2 }));
  const shown = [5, 30, 38].map((count) => {
    const says = 'word '.repeat(count).trim();
    const { heading, footer } = captionsOf(displayOf(viewerIn('en'), board, { says }));
    return { isSmall: heading.endsWith(`-# ${says}`), hasLegend: footer.includes('↑ home') };
  });
  expect(shown).toEqual([
    { isSmall: false, hasLegend: true },
    { isSmall: true, hasLegend: true },
    { isSmall: true, hasLegend: false },
  ]);
});

test('Redo on Czarina’s pad stays at the table', async () => {
  const { ann } = await startWorld();
  const drawn = await ann.press(await ann.run('czarina', { deal: 1 }), 'Draw', 'Draw');
  const redone = await ann.press(drawn, 'Undo', 'Undo', 'Redo', 'Redo');
  expect([redone.text, labelsOf(redone)]).toEqual([drawn.text, labelsOf(drawn)]);
});

test('without shortcuts a blank keeps Czarina’s cross straight', async () => {
  const { ann } = await startWorld();
  await ann.run('settings', { shortcuts: false });
  const board = await ann.run('czarina', { deal: 2 });
  expect(labelsOf(board).slice(6, 9)).toEqual(['·', '⑤2♣→3', 'Hint']);
  expect(buttonOf(board, '·').disabled).toBe(true);
});

test('the text board puts what changed and the controls last', async () => {
  const { ann } = await startWorld();
  await ann.run('settings', { board: 'text' });
  const board = await ann.press(await ann.run('zerline', { deal: 1 }), 'Draw');
  const [table, headline] = board.components as readonly object[] as { content: string }[];
  expect([table!.content, headline!.content]).toEqual([
    expect.stringContaining('Pile 8: '),
    expect.stringContaining('Drew '),
  ]);
});

test('what a daily keeps secret looks locked until it opens', async () => {
  const { ann, clock, stockDailies } = await startWorld();
  await stockDailies('czarina', 2, 3);
  const locked = (message: Message) =>
    message.buttons.filter(({ emoji }) => emoji?.name === '🔒').map(({ label }) => label);
  const playing = await ann.press(await ann.run('daily', { game: 'czarina' }), 'Draw*');
  const over = await ann.press(playing, 'End', 'Yes, end it');
  expect(locked(over)).toEqual(['Back to where you could win', 'Watch it won', 'Practice', 'Replay']);
  await ann.followUp();
  clock.now += DAY + 2 * HOUR;
  expect(locked(await ann.forge(over, buttonOf(playing, 'More').custom_id!))).toEqual([]);
});
