import { movesFrom } from '../../engine/index.ts';
import { type Board, isOver, type Settings } from '../../play/index.ts';
import { renderTable, type Scene } from '../../render/index.ts';
import type { Message } from '../answer.ts';
import { lines, picture, type Row, text, textWithButton } from '../components.ts';
import { altText, textTable } from '../wording/table.ts';
import { comparison, footer, messageLine, statusLine } from './captions.ts';
import { challengeButtons, endingRows } from './ending-buttons.ts';
import type { Look } from './look.ts';
import { moreRows } from './more-buttons.ts';
import { moveMenu } from './move-menu.ts';
import { tableRows } from './table-buttons.ts';

const FILE = 'board.png';

/** A heading and a table, as a picture or in words, with anything else under it. */
export function tableMessage(
  heading: string,
  scene: Scene,
  settings: Settings,
  below: Message['components'],
): Message {
  if (settings.board === 'text')
    return { components: [text(heading), text(textTable(scene.view)), ...below] };
  return {
    components: [text(heading), picture(FILE, altText(scene.view)), ...below],
    files: [{ name: FILE, attachment: renderTable({ ...scene, deck: settings.deck }) }],
  };
}

function sceneOf({ view, steps, automatic, ending, closed }: Board, { panel, hint }: Look): Scene {
  const selection =
    panel?.type === 'select'
      ? { from: panel.from, to: movesFrom(view, panel.from).map(({ to }) => to) }
      : undefined;
  return { view, steps, automatic, selection, hint, ending: ending ?? (closed && 'lost') };
}

function playingRows(board: Board, look: Look): Row[] {
  const isMore = look.panel?.type === 'more' || look.panel?.type === 'ask';
  return [...(isMore ? moreRows(board, look) : tableRows(board, look)), moveMenu(board, look)];
}

export function boardMessage(board: Board, wanted: Look = {}): Message {
  const isPlayable = !isOver(board) && board.ending !== 'lost';
  const look = isPlayable ? wanted : { footnote: wanted.footnote };
  const heading = lines(statusLine(board), messageLine(board, look), comparison(board));
  const rows = isPlayable ? playingRows(board, look) : endingRows(board);
  const smallPrint = footer(board, look, isPlayable);
  // A dead end keeps all its rows, so the challenge goes beside the small print.
  const [challenge] = isPlayable && board.ending ? challengeButtons(board) : [];
  const bottom = challenge ? textWithButton(smallPrint, challenge) : text(smallPrint);
  return tableMessage(heading, sceneOf(board, look), board.settings, [...rows, bottom]);
}
