import {
  type CardMove,
  DRAW,
  type GameKind,
  type Move,
  movesFrom,
  type Place,
  revealsCard,
  type Source,
  topOf,
} from '../../engine/index.ts';
import type { Action, Board } from '../../play/index.ts';
import { type Button, button, type Colour, row, type Row } from '../components.ts';
import type { Control } from '../controls.ts';
import { shortCard } from '../wording/cards.ts';
import { type Look, shownOf } from './look.ts';
import { offerOf } from './offers.ts';

type Slot = Source | 'draw' | 'skip' | 'undo' | 'hint' | 'more';

/** Four rows, laid out like the table. A button never changes its place during a game. */
const LAYOUTS: Record<GameKind, readonly (readonly Slot[])[]> = {
  czarina: [
    ['draw', 0, 'waste'],
    [1, 2, 3],
    ['undo', 4, 'skip'],
    ['hint', 'more'],
  ],
  zerline: [
    ['draw', 'waste', 'reserve', 'skip'],
    [0, 1, 2, 3],
    [4, 5, 6, 7],
    ['undo', 'hint', 'more'],
  ],
};

/** As wide as a digit, so that a 9 takes the room of a 10. */
const FIGURE_SPACE = '\u2007';
export const REVEAL_MARK = '*';
const HINT_MARK = '★';
const IDLE = '·';

function arrowTo(place: Place): { arrow: string; colour: Colour } {
  if (place === 'foundation') return { arrow: '↑', colour: 'green' };
  return place === 'reserve' ? { arrow: '↓', colour: 'grey' } : { arrow: '→', colour: 'blue' };
}

const act = (board: Board, action: Action): Control => ({ type: 'act', ...shownOf(board), action });
const making = (board: Board, move: Move): Control => act(board, { type: 'move', move });

/** In a daily, such a press cannot be undone. */
const revealMark = (board: Board, move: Move): string =>
  board.facts.mode === 'daily' && revealsCard(board.view, move) ? REVEAL_MARK : '';

function pileLabel({ view }: Board, pile: Source, sign: string, gap = ' '): string {
  const card = topOf(view, pile);
  // A mark after the sign takes the gap's room, so the button keeps its width.
  if (card) return shortCard(card).padEnd(3, FIGURE_SPACE) + (sign.length > 1 ? '' : gap) + sign;
  if (typeof pile === 'number') return sign === IDLE ? `Pile ${pile + 1}` : `#${pile + 1} ${sign}`;
  return pile === 'waste' ? 'Waste' : sign === IDLE ? 'Res.' : `Res. ${sign}`;
}

function moveButton(board: Board, from: Source, move: CardMove, gap?: string, colour?: Colour): Button {
  const to = arrowTo(move.to);
  const label = pileLabel(board, from, to.arrow + revealMark(board, move), gap);
  return button(label, making(board, move), colour ?? to.colour);
}

function pileButton(board: Board, { panel, hint }: Look, pile: Source): Button {
  const shown = shownOf(board);
  const select: Control = { type: 'show', ...shown, panel: { type: 'select', from: pile } };
  const idle = (): Button => button(pileLabel(board, pile, IDLE), select, 'grey', false);

  if (panel?.type === 'select') {
    const cancel: Control = { type: 'show', ...shown, panel: { type: 'table' } };
    if (pile === panel.from) return button(pileLabel(board, pile, '✕'), cancel, 'red');
    const move = movesFrom(board.view, panel.from).find(({ to }) => to === pile);
    return move
      ? button(pileLabel(board, pile, `◎${revealMark(board, move)}`), making(board, move), 'green')
      : idle();
  }
  if (hint?.type === 'move' && hint.from === pile) return moveButton(board, pile, hint, HINT_MARK, 'green');
  // While a hint shows, it alone has a colour.
  const muted = hint && 'grey';
  const [move, ...others] = offerOf(board.view, pile);
  if (!move) return idle();
  if (others.length === 0) return moveButton(board, pile, move, ' ', muted);
  return button(pileLabel(board, pile, `…${revealMark(board, move)}`), select, muted ?? 'blue');
}

/** The Hint button's place: a hint's own move, or what an ended game or a daily has instead. */
function hintButtons(board: Board, { hint }: Look): Button[] {
  const shown = shownOf(board);
  if (board.facts.mode === 'daily') {
    const ask: Control = { type: 'show', ...shown, panel: { type: 'ask', question: 'quit' } };
    return [board.ending ? button('End', act(board, { type: 'quit' }), 'blue') : button('End', ask)];
  }
  if (board.ending)
    return [
      button('Review', { type: 'review', ...shown }, 'blue'),
      button('New deal', { type: 'redeal', ...shown }, 'green'),
    ];
  return [
    hint
      ? button(`Do ${HINT_MARK}`, { type: 'follow', ...shown, move: hint }, 'green')
      : button('Hint', { type: 'hint', ...shown }),
  ];
}

function buttonsAt(board: Board, look: Look, slot: Slot): Button[] {
  const canDraw = board.view.stockSize > 0 && look.panel?.type !== 'select';
  const mark = canDraw ? revealMark(board, DRAW) : '';
  switch (slot) {
    case 'draw':
      if (board.canFinish) return [button('Finish', act(board, { type: 'finish' }), 'green')];
      if (look.hint?.type === 'draw') return [button(`Draw${HINT_MARK}`, making(board, DRAW), 'green')];
      return [button(`Draw${mark}`, making(board, DRAW), 'grey', canDraw)];
    case 'skip':
      return [button(`Skip${mark}`, act(board, { type: 'skip' }), 'grey', canDraw)];
    case 'undo':
      return [button('Undo', act(board, { type: 'undo' }), 'grey', board.canUndo)];
    case 'hint':
      return hintButtons(board, look);
    case 'more':
      return [button('More', { type: 'show', ...shownOf(board), panel: { type: 'more' } })];
    default:
      return [pileButton(board, look, slot)];
  }
}

export function tableRows(board: Board, look: Look): Row[] {
  return LAYOUTS[board.view.kind].map((slots) =>
    row(...slots.flatMap((slot) => buttonsAt(board, look, slot))),
  );
}
