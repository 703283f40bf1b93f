import {
  type CardMove,
  DRAW,
  type Move,
  movesFrom,
  type Place,
  type Source,
  topOf,
} from '../../engine/index.ts';
import { type Board, isFinal, offerOf } from '../../play/index.ts';
import { type Key, LAYOUTS } from '../../render/index.ts';
import { type Button, button, type Colour, row, type Row } from '../components.ts';
import type { Control } from '../controls.ts';
import { shortCard } from '../phrasing/cards.ts';
import { endButton, reviewButton, undoButton } from './buttons.ts';
import { acting, type Display, showing, shownOf } from './display.ts';

/** As wide as a digit, so that a 9 takes the room of a 10. */
const FIGURE_SPACE = '\u2007';
const REVEAL_MARK = '*';
const HINT_MARK = '★';
const IDLE = '·';

function arrowTo(place: Place): { arrow: string; colour: Colour } {
  if (place === 'foundation') return { arrow: '↑', colour: 'green' };
  return place === 'reserve' ? { arrow: '↓', colour: 'grey' } : { arrow: '→', colour: 'blue' };
}

const making = (board: Board, move: Move): Control => acting(board, { type: 'move', move });

const revealMark = (board: Board, move: Move): string => (isFinal(board, move) ? REVEAL_MARK : '');

function pileLabel({ board: { view }, words }: Display, pile: Source, sign: string, gap = ' '): string {
  const { buttons } = words.board;
  const card = topOf(view, pile);
  // A mark after the sign takes the gap's room, so the button keeps its width.
  if (card) return shortCard(card).padEnd(3, FIGURE_SPACE) + (sign.length > 1 ? '' : gap) + sign;
  if (typeof pile === 'number')
    return sign === IDLE ? buttons.pile({ pile: pile + 1 }) : `#${pile + 1} ${sign}`;
  return pile === 'waste' ? buttons.waste : sign === IDLE ? buttons.reserve : `${buttons.reserve} ${sign}`;
}

function moveButton(display: Display, from: Source, move: CardMove, gap?: string, colour?: Colour): Button {
  const to = arrowTo(move.to);
  const label = pileLabel(display, from, to.arrow + revealMark(display.board, move), gap);
  return button(label, making(display.board, move), colour ?? to.colour);
}

function pileButton(display: Display, pile: Source): Button {
  const { board, panel, hint } = display;
  const select = showing(board, { type: 'select', from: pile });
  const idle = (): Button => button(pileLabel(display, pile, IDLE), select, 'grey', false);

  if (panel?.type === 'select') {
    if (pile === panel.from)
      return button(pileLabel(display, pile, '✕'), showing(board, { type: 'table' }), 'red');
    const move = movesFrom(board.view, panel.from).find(({ to }) => to === pile);
    return move
      ? button(pileLabel(display, pile, `◎${revealMark(board, move)}`), making(board, move), 'green')
      : idle();
  }
  if (hint?.type === 'move' && hint.from === pile) return moveButton(display, pile, hint, HINT_MARK, 'green');
  // While a hint shows, it alone has a colour.
  const muted = hint && 'grey';
  const [move, ...others] = offerOf(board.view, pile);
  if (!move) return idle();
  if (others.length === 0) return moveButton(display, pile, move, ' ', muted);
  return button(pileLabel(display, pile, `…${revealMark(board, move)}`), select, muted ?? 'blue');
}

/** The Hint button's place: a hint's own move, or what an ended game or one without advice has instead. */
function hintButtons(display: Display): Button[] {
  const { words, board, hint } = display;
  const { buttons } = words.board;
  const shown = shownOf(board);
  if (!board.terms.allows.advice)
    return [
      board.ending
        ? endButton(display)
        : button(buttons.end, showing(board, { type: 'ask', question: 'quit' })),
    ];
  if (board.ending)
    return [
      reviewButton(display),
      button(words.casual.buttons.newDeal, { type: 'redeal', ...shown }, 'green'),
    ];
  return [
    hint
      ? button(buttons.follow, { type: 'follow', ...shown, move: hint }, 'green')
      : button(buttons.hint, { type: 'hint', ...shown }),
  ];
}

function buttonsAt(display: Display, key: Key): Button[] {
  const { board, panel, hint } = display;
  const { buttons } = display.words.board;
  const canDraw = board.view.stockSize > 0 && panel?.type !== 'select';
  const mark = canDraw ? revealMark(board, DRAW) : '';
  switch (key) {
    case 'draw':
      if (board.canFinish) return [button(buttons.finish, acting(board, { type: 'finish' }), 'green')];
      if (hint?.type === 'draw') return [button(buttons.draw + HINT_MARK, making(board, DRAW), 'green')];
      return [button(buttons.draw + mark, making(board, DRAW), 'grey', canDraw)];
    case 'skip':
      return [button(buttons.skip + mark, acting(board, { type: 'skip' }), 'grey', canDraw)];
    case 'undo':
      return [undoButton(display)];
    case 'hint':
      return hintButtons(display);
    case 'more':
      return [button(buttons.more, showing(board, { type: 'more' }))];
    default:
      return [pileButton(display, key)];
  }
}

export function tableRows(display: Display): Row[] {
  return LAYOUTS[display.board.view.kind].keys.map((keys) =>
    row(...keys.flatMap((key) => buttonsAt(display, key))),
  );
}
