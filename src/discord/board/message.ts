import { movesFrom } from '../../engine/index.ts';
import { type Board, isOver, type Settings } from '../../play/index.ts';
import { renderTable, type Scene } from '../../render/index.ts';
import type { Words } from '../../words/index.ts';
import type { Message, Reply } from '../answer.ts';
import { picture, type Row, text, textWithButton } from '../components.ts';
import { lines } from '../markup.ts';
import { altText, textTable } from '../phrasing/table.ts';
import { audienceOf, type Visibility } from '../visibility.ts';
import type { Visit } from '../visit.ts';
import { footer, headline, statusLine } from './captions.ts';
import { type Display, displayOf, type Overlay } from './display.ts';
import { moreRows } from './more-buttons.ts';
import { moveMenu } from './move-menu.ts';
import { presentationOf } from './presentations.ts';
import { tableRows } from './table-buttons.ts';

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

function playingRows(display: Display): Row[] {
  const isMore = display.panel?.type === 'more' || display.panel?.type === 'ask';
  return [...(isMore ? moreRows(display) : tableRows(display)), moveMenu(display)];
}

export function boardMessage(words: Words, board: Board, overlay: Overlay = {}): Message {
  const isPlayable = !isOver(board) && board.ending !== 'lost';
  const display = displayOf(words, board, isPlayable ? overlay : { footnote: overlay.footnote });
  const presentation = presentationOf(board.facts);
  const heading = lines(statusLine(display), headline(display), presentation.verdict?.(display));
  const rows = isPlayable ? playingRows(display) : presentation.endingRows(display);
  const notes = footer(display, isPlayable);
  const aside = isPlayable && board.ending && presentation.deadEndButton?.(display);
  const bottom = aside ? textWithButton(notes, aside) : text(notes);
  return tableMessage(words, board.settings, heading, sceneOf(display), [...rows, bottom]);
}

/** A board as a new message. */
export async function postedBoard(visit: Visit, board: Board, visibility: Visibility): Promise<Reply> {
  const { words } = visit;
  const audience = await audienceOf(visit, board, visibility);
  const overlay = audience === 'kept-private' ? { postscript: words.casual.keptPrivate } : {};
  return { ...boardMessage(words, board, overlay), isPrivate: audience !== 'public' };
}
