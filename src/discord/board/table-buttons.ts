import { DRAW, sourcesOf } from '../../engine/index.ts';
import { allHomeOf, hasShortcuts, isFinal } from '../../play/index.ts';
import { type Key, LAYOUTS } from '../../render/index.ts';
import { type Button, button } from '../components.ts';
import { learnButton } from '../lesson/buttons.ts';
import { endButton, followButton, reviewButton, undoButton } from './buttons.ts';
import { acting, type Display, making, showing, shownOf } from './display.ts';
import { HINT_MARK, marked, starred } from './marks.ts';
import { pileButton } from './pile-buttons.ts';
import { presentationOf } from './presentations.ts';
import { askButton } from './questions.ts';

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

/** The Hint button's place: a hint's own move, or what an ended game or one without advice has instead. */
function hintButton(display: Display): Button {
  const { words, board, hint } = display;
  const { buttons } = words.board;
  if (!board.terms.allows.advice)
    return board.ending
      ? endButton(display)
      : button(buttons.end, showing(board, { type: 'ask', question: 'quit' }));
  if (board.ending) return reviewButton(display);
  return hint ? followButton(display, hint) : button(buttons.hint, { type: 'hint', ...shownOf(board) });
}

function allHomeButton(display: Display): Button | undefined {
  const { words, board, panel, hint } = display;
  const shortcut = hasShortcuts(board) ? allHomeOf(board.view) : undefined;
  const instead = board.ending && !shortcut && presentationOf(board.facts).deadEndButton?.(display);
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
  const { words, board, panel } = display;
  const canDraw = board.terms.allows.draw && board.view.stockSize > 0 && panel?.type !== 'select';
  switch (key) {
    case 'draw':
      return drawButton(display, canDraw);
    case 'skip':
      return skipButton(display, canDraw);
    case 'undo':
      // A first board has nothing to undo, which frees this place.
      return board.suggestsLesson ? learnButton(words, board.view.kind) : undoButton(display);
    case 'hint':
      return hintButton(display);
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
  const own = presentationOf(display.board.facts).keys?.(display) ?? {};
  return keysOf(display).map((keys) =>
    keys.flatMap((key) => (key in own ? own[key] : buttonAt(display, key)) ?? []),
  );
}
