import { movesFrom } from '../../engine/index.ts';
import { type Board, isOver } from '../../play/index.ts';
import type { Scene } from '../../render/index.ts';
import type { Words } from '../../words/index.ts';
import type { Message, Reply } from '../answer.ts';
import { collapsingPrevious } from '../casual/collapsing.ts';
import { text, textWithButton } from '../components.ts';
import { lines } from '../markup.ts';
import { audienceOf, type Visibility } from '../visibility.ts';
import type { Visit } from '../visit.ts';
import { footer, headline, statusLine } from './captions.ts';
import { type Display, displayOf, type Overlay, shownOf } from './display.ts';
import { cardsSeenOf, illustrated, tableOf } from './illustration.ts';
import { cornerButton, panelRows } from './panels.ts';
import { presentationOf } from './presentations.ts';

/** A puzzle or a lesson leaves its table in sight to the end. */
function endingOf({ ending, closed, pursuit, terms }: Board): Scene['ending'] {
  if (pursuit) return pursuit.state === 'solved' ? 'solved' : undefined;
  return ending ?? (terms.quitsAs && closed && 'lost');
}

function sceneOf({ board, panel, hint, better }: Display): Scene {
  const { view, steps, automatic, pursuit } = board;
  const selection =
    panel?.type === 'select'
      ? { from: panel.from, to: movesFrom(view, panel.from).map(({ to }) => to) }
      : undefined;
  return { view, steps, automatic, selection, hint, better, goal: pursuit?.spot, ending: endingOf(board) };
}

export function boardMessage(words: Words, board: Board, overlay: Overlay = {}): Message {
  const display = displayOf(words, board, isOver(board) ? { notice: overlay.notice } : overlay);
  const presentation = presentationOf(board.facts);
  const heading = lines(statusLine(display), headline(display), presentation.verdict?.(display));
  const notes = footer(display);
  const below = isOver(board)
    ? [...presentation.endingRows(display), text(notes)]
    : [...panelRows(display), textWithButton(notes, cornerButton(display))];
  const shown =
    display.panel?.type === 'seen' ? cardsSeenOf(words, board.view) : tableOf(words, sceneOf(display));
  const message = illustrated(board.settings, heading, shown, below);
  if (board.search !== 'in-doubt' || isOver(board)) return message;
  return {
    ...message,
    async searchOn({ adviser }) {
      const searched = await adviser.searchForWayOn(shownOf(board));
      const isNews = searched?.ending !== undefined || searched?.search === 'no-way-found';
      return isNews ? boardMessage(words, searched, overlay) : undefined;
    },
  };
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
  const message = boardMessage(words, board, { ...overlay, postscript });
  return collapsingPrevious(visit, board, { ...message, isPrivate: audience !== 'public' });
}
