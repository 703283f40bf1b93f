// npm run pictures: redraws the pictures in docs/images.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { carelessOpening, playedOut } from '../bench/coach-games.ts';
import { GAME_KINDS, numberedDeal, viewOf } from '../src/engine/index.ts';
import { INK } from '../src/render/art/inks.ts';
import { write } from '../src/render/art/lettering.ts';
import {
  DECKS,
  renderCalendar,
  renderChances,
  renderRules,
  renderTable,
  type Scene,
} from '../src/render/index.ts';
import { review } from '../src/solver/coach/review.ts';
import { findPuzzle, puzzleStart } from '../src/solver/puzzles/index.ts';
import { english } from '../src/words/index.ts';
import { CALENDAR, MARKED, SHOWCASE, wonGame } from '../test/render/scenes.ts';
import { avatar, banner } from './face.ts';
import { boardsOnPhones, dailiesOnPhones, setupOnPhones } from './phone-picture.ts';

const FOLDER = new URL('../docs/images/', import.meta.url);
const REVIEWED = { deal: 12, lapses: 0.25 };
const PANEL = { width: 594, height: 450, title: 48, gap: 12 };

/** Several tables in a grid, each under a title. */
async function contactSheet(columns: number, panels: (readonly [string, Scene])[]): Promise<Buffer> {
  const [across, down] = [PANEL.width + PANEL.gap, PANEL.height + PANEL.title];
  const canvas = createCanvas(
    columns * across + PANEL.gap,
    Math.ceil(panels.length / columns) * down + PANEL.gap,
  );
  const pen = canvas.getContext('2d');
  pen.fillStyle = INK.line;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'high';
  for (const [at, [title, scene]] of panels.entries()) {
    const x = PANEL.gap + (at % columns) * across;
    const y = PANEL.title + Math.floor(at / columns) * down;
    write(pen, title, x, y - 21, { font: 'label', cap: 20, ink: INK.cream, align: 'left' });
    pen.drawImage(await loadImage(renderTable(scene, english)), x, y, PANEL.width, PANEL.height);
  }
  return canvas.encode('png');
}

function puzzlePicture(): Buffer {
  const { puzzle } = findPuzzle('zerline', 3, 1);
  return renderTable(
    { view: viewOf(puzzleStart(puzzle)), steps: [], goal: puzzle.aim === 'home' ? puzzle.mark : undefined },
    english,
  );
}

/** The coach's own review of a game played with some lapses. */
function reviewPicture(): Buffer {
  const line = playedOut(carelessOpening('czarina', REVIEWED.deal, REVIEWED.lapses));
  const { points, won, mistakes } = review(numberedDeal('czarina', REVIEWED.deal), line);
  const pinned = mistakes.map(({ at }) => at);
  return renderChances({ kind: 'czarina', points, won, mistakes: pinned, moves: line.length }, english);
}

function save(name: string, picture: Buffer): void {
  writeFileSync(new URL(`${name}.png`, FOLDER), picture);
  console.log(`docs/images/${name}.png`);
}

mkdirSync(FOLDER, { recursive: true });
save('czarina', renderTable(SHOWCASE.czarina, english));
save('boards', await boardsOnPhones());
save('dailies', await dailiesOnPhones());
save('setup', await setupOnPhones());
save('avatar', avatar());
save('banner', banner());
save('puzzle', puzzlePicture());
save('review', reviewPicture());
for (const kind of GAME_KINDS) {
  save(`${kind}-rules`, renderRules(kind, english));
}
save('calendar', renderCalendar(CALENDAR, english));
save(
  'decks',
  await contactSheet(
    3,
    DECKS.map((deck) => [deck, { ...SHOWCASE.zerline, deck }]),
  ),
);
save(
  'marks',
  await contactSheet(2, [
    ['Your last move, and a refill from the stock', MARKED.refill],
    ['Two draws, then two automatic moves', MARKED.automatic],
    ['A selected card and where it can go', MARKED.selection],
    ['A hint', MARKED.hint],
    ['A review: the move played and the move that wins', MARKED.review],
    ...wonGame('zerline', 2)
      .slice(-1)
      .map((scene) => ['A win', scene] as const),
  ]),
);
