import { DRAW, sourcesOf } from '../../engine/index.ts';
import { allHomeOf, hasShortcuts, isFinal } from '../../play/index.ts';
import { type Key, LAYOUTS } from '../../render/index.ts';
import { type Button, button } from '../kit/components.ts';
import type { Display } from '../kit/presentation.ts';
import { acting, askButton, endButton, making, showing, undoButton } from './buttons.ts';
import { HINT_MARK, marked, starred } from './display.ts';
import { pileButton } from './pile-buttons.ts';

function drawButton(display: Display, canDraw: boolean): Button {
  const { board, hint, isSpoken } = display;
  const { finish, draw } = display.words.board.buttons;
  if (board.canFinish) return button(finish, acting(board, { type: 'finish' }), 'green');
  if (hint?.type === 'draw')
    return button(isSpoken ? starred(display, draw) : draw + HINT_MARK, making(board, DRAW), 'green');
  return button(marked(display, draw, canDraw && isFinal(board, DRAW)), making(board, DRAW), 'grey', canDraw);
}

/** At a dead end the stock is gone, which frees this place. */
function skipButton(display: Display, canDraw: boolean): Button {
  const { words, board } = display;
  if (board.ending === 'dead-end' && board.terms.allows.redeal)
    return askButton(display, 'new-deal', 'green');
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

function allHomeButton(display: Display): Button | undefined {
  const { words, board, panel, hint } = display;
  const shortcut = hasShortcuts(board) ? allHomeOf(board.view) : undefined;
  const instead = board.ending && !shortcut && display.presentation.deadEndButton?.(display);
  if (instead) return instead;
  if (!hasShortcuts(board)) return undefined;
  const isOpen = shortcut !== undefined && panel?.type !== 'select';
  const label = words.board[display.isSpoken ? 'spoken' : 'buttons'].allHome({
    count: shortcut?.moves.length ?? 0,
  });
  return button(
    marked(display, label, shortcut?.reveals === true && isFinal(board, DRAW)),
    acting(board, { type: 'all-home' }),
    isOpen && !hint ? 'green' : 'grey',
    isOpen,
  );
}

function buttonAt(display: Display, key: Key): Button | undefined {
  const { board, panel } = display;
  const canDraw = board.terms.allows.draw && board.view.stockSize > 0 && panel?.type !== 'select';
  switch (key) {
    case 'draw':
      return drawButton(display, canDraw);
    case 'skip':
      return skipButton(display, canDraw);
    case 'undo':
      return undoButton(display);
    case 'hint':
      return endingButton(display);
    case 'all-home':
      return allHomeButton(display);
    default:
      return pileButton(display, key);
  }
}

/** Labels in words are long, so on the text board a pile has a row to itself. */
export function keysOf({ isSpoken, board }: Display): readonly (readonly Key[])[] {
  if (!isSpoken) return LAYOUTS[board.view.kind].keys;
  const last: Key[][] = hasShortcuts(board)
    ? [['all-home'], ['undo', 'hint']]
    : [['undo', 'hint', 'all-home']];
  return [['draw', 'skip'], ...sourcesOf(board.view).map((pile) => [pile]), ...last];
}

export function tableButtons(display: Display): Button[][] {
  const own = display.presentation.keys?.(display) ?? {};
  return keysOf(display).map((keys) =>
    keys.flatMap((key) => (key in own ? own[key] : buttonAt(display, key)) ?? []),
  );
}
