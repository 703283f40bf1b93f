import { movesFrom } from '../../engine/index.ts';
import { type Board, isOver, type Settings } from '../../play/index.ts';
import { renderTable, type Scene } from '../../render/index.ts';
import type { Words } from '../../words/index.ts';
import type { Message, Reply } from '../answer.ts';
import { picture, text, textWithButton } from '../components.ts';
import { lines } from '../markup.ts';
import { altText, textTable } from '../phrasing/table.ts';
import { audienceOf, type Visibility } from '../visibility.ts';
import type { Visit } from '../visit.ts';
import { footer, headline, statusLine } from './captions.ts';
import { type Display, displayOf, type Overlay } from './display.ts';
import { cornerButton, panelRows } from './panels.ts';
import { presentationOf } from './presentations.ts';

const FILE = 'board.png';

/** A heading and a table, as a picture or in words, with anything else under it. */
export function tableMessage(
  words: Words,
  settings: Settings,
  heading: string,
  scene: Scene,
  below: Message['components'],
): Message {
  if (settings.board === 'text')
    return { components: [text(heading), text(textTable(words, scene.view)), ...below] };
  return {
    components: [text(heading), picture(FILE, altText(words, scene.view)), ...below],
    files: [{ name: FILE, attachment: renderTable({ ...scene, deck: settings.deck }, words) }],
  };
}

function sceneOf({ board: { view, steps, automatic, ending, closed }, panel, hint }: Display): Scene {
  const selection =
    panel?.type === 'select'
      ? { from: panel.from, to: movesFrom(view, panel.from).map(({ to }) => to) }
      : undefined;
  return { view, steps, automatic, selection, hint, ending: ending ?? (closed && 'lost') };
}

export function boardMessage(words: Words, board: Board, overlay: Overlay = {}): Message {
  const display = displayOf(words, board, isOver(board) ? { notice: overlay.notice } : overlay);
  const presentation = presentationOf(board.facts);
  const heading = lines(statusLine(display), headline(display), presentation.verdict?.(display));
  const notes = footer(display);
  const below = isOver(board)
    ? [...presentation.endingRows(display), text(notes)]
    : [...panelRows(display), textWithButton(notes, cornerButton(display))];
  return tableMessage(words, board.settings, heading, sceneOf(display), below);
}

/** A board as a new message. */
export async function postedBoard(
  visit: Visit,
  board: Board,
  visibility: Visibility,
  overlay: Overlay = {},
): Promise<Reply> {
  const { words } = visit;
  const audience = await audienceOf(visit, board, visibility);
  const postscript = audience === 'kept-private' ? words.casual.keptPrivate : undefined;
  return { ...boardMessage(words, board, { ...overlay, postscript }), isPrivate: audience !== 'public' };
}
