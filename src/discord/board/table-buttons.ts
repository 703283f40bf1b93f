import { DRAW, sourcesOf } from '../../engine/index.ts';
import { allHomeOf, hasShortcuts, isFinal } from '../../play/index.ts';
import { type Key, LAYOUTS } from '../../render/index.ts';
import { type Button, button } from '../kit/components.ts';
import type { Display } from '../kit/presentation.ts';
import { acting, askButton, endButton, making, showing, undoButton } from './buttons.ts';
import { redo } from './controls.ts';
import { HINT_MARK, marked, shownOf, starred } from './display.ts';
import { fitted, roomIn, widthOf } from './labels.ts';
import { pileButton } from './pile-buttons.ts';

/** The label that a button of the least width holds. */
const LEAST_ROOM = 36;
/** The waste's label names no pile, which leaves Draw and Skip more of their row. */
const UNNAMED = 4;
const DRAW_ROOM = 54;

function redoButton({ words, board, isSpoken }: Display, room: number): Button {
  const label = words.board.buttons.redo;
  return redo.button(
    isSpoken ? label : fitted(room, [label], ['↷']),
    shownOf(board),
    'grey',
    board.undone > 0,
  );
}

function drawButton(display: Display, canDraw: boolean): Button {
  const { board, hint, isSpoken } = display;
  const { finish, draw } = display.words.board.buttons;
  if (board.canFinish) return button(finish, acting(board, { type: 'finish' }), 'green');
  if (hint?.type === 'draw') {
    const short = widthOf(draw + HINT_MARK) <= DRAW_ROOM ? draw + HINT_MARK : draw;
    return button(isSpoken ? starred(display, draw) : short, making(board, DRAW), 'green');
  }
  return button(marked(display, draw, canDraw && isFinal(board, DRAW)), making(board, DRAW), 'grey', canDraw);
}

function skipButton(display: Display, canDraw: boolean): Button {
  const { words, board } = display;
  const label = marked(display, words.board.buttons.skip, canDraw && isFinal(board, DRAW));
  return button(label, acting(board, { type: 'skip' }), 'grey', canDraw);
}

/** In the place of Hint, for a mode that puts nothing of its own there. */
function endingButton(display: Display): Button {
  const { words, board } = display;
  return board.ending
    ? endButton(display)
    : button(words.board.buttons.end, showing(board, { type: 'ask', question: 'quit' }));
}

function allHomeButton(display: Display, room: number): Button | undefined {
  const { words, board, panel, hint, isSpoken } = display;
  const shortcut = hasShortcuts(board) ? allHomeOf(board.view) : undefined;
  const instead = board.ending && !shortcut && display.presentation.deadEndButton?.(display);
  if (instead) return instead;
  if (!hasShortcuts(board)) return undefined;
  const isOpen = shortcut !== undefined && panel?.type !== 'select';
  const label = marked(
    display,
    words.board[isSpoken ? 'spoken' : 'buttons'].allHome,
    shortcut?.reveals === true && isFinal(board, DRAW),
  );
  return button(
    isSpoken ? label : fitted(room, [label]),
    acting(board, { type: 'all-home' }),
    isOpen && !hint ? 'green' : 'grey',
    isOpen,
  );
}

function buttonAt(display: Display, key: Key, room: number): Button | undefined {
  const { board, panel } = display;
  const { allows } = board.terms;
  const canDraw = allows.draw && board.view.stockSize > 0 && panel?.type !== 'select';
  switch (key) {
    case 'draw':
      // A puzzle has no drawing, and no More to hold Redo.
      return !allows.draw && board.undone > 0 && !keysOf(display).flat().includes('redo')
        ? redoButton(display, LEAST_ROOM)
        : drawButton(display, canDraw);
    case 'skip':
      return skipButton(display, canDraw);
    case 'undo':
      return undoButton(display);
    case 'redo':
      return redoButton(display, room);
    case 'hint':
      return endingButton(display);
    case 'all-home':
      return allHomeButton(display, room);
    default:
      return pileButton(display, key, key === 'waste' ? room - UNNAMED : room);
  }
}

/** Labels in words are long, so on the text board a pile has a row to itself. */
export function keysOf({ isSpoken, board }: Display): readonly (readonly Key[])[] {
  if (!isSpoken) return LAYOUTS[board.view.kind].keys;
  return [...sourcesOf(board.view).map((pile) => [pile]), ['draw', 'skip'], ['undo', 'all-home', 'hint']];
}

function rowOf(display: Display, keys: readonly Key[], own: Partial<Record<Key, Button>>): Button[] {
  const room = roomIn(keys);
  const holdsPile = keys.some((key) => typeof key === 'number');
  return keys.flatMap((key) => {
    const found = own[key] ?? buttonAt(display, key, room);
    if (found || !holdsPile) return found ?? [];
    // A row has no gaps, so a blank keeps the pile beside it in its column.
    return button(fitted(room, ['·']), showing(display.board, { type: 'seen' }), 'grey', false);
  });
}

/**
 * On a lost or dead table the ways on take two rows of piles, whose moves are still in the menu. The rows of Draw and
 * of Undo stay, since those are pressed again and again.
 */
export function tableButtons(display: Display): Button[][] {
  const { board, presentation, panel } = display;
  const own = presentation.keys?.(display) ?? {};
  const ways = board.ending && panel?.type !== 'select' ? presentation.waysOn?.(display) : undefined;
  if (!ways) return keysOf(display).map((keys) => rowOf(display, keys, own));
  const newDeal =
    board.ending === 'dead-end' && board.terms.allows.redeal ? [askButton(display, 'new-deal')] : [];
  const rows = [[ways.back], [ways.watch, ...newDeal]];
  return keysOf(display).map((keys) => {
    if (keys.includes('undo'))
      return rowOf(display, keys.includes('hint') ? keys : ['all-home', 'hint', 'undo'], own);
    return (keys.includes('draw') ? undefined : rows.shift()) ?? rowOf(display, keys, own);
  });
}
