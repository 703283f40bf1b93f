import { type CardMove, movesFrom, type Place, placeKey, type Source, topOf } from '../../engine/index.ts';
import { isFinal, offerOf } from '../../play/index.ts';
import { type Button, button, type Colour } from '../kit/components.ts';
import type { Display } from '../kit/presentation.ts';
import { shortCard } from '../kit/voice.ts';
import { making, showing } from './buttons.ts';
import { twinsAmong } from './captions.ts';
import { HINT_MARK, marked } from './display.ts';
import { moveText } from './phrasing/moves.ts';

/** As wide as a digit, so that a 9 takes the room of a 10. */
const FIGURE_SPACE = '\u2007';
const IDLE = '·';

/** What a press on a pile's button would do. */
type Use =
  | { readonly type: 'idle' | 'cancel' }
  | { readonly type: 'move' | 'hinted' | 'choose' | 'land'; readonly move: CardMove };

function useOf({ board: { view, ending }, panel, hint }: Display, pile: Source): Use {
  if (ending === 'lost') return { type: 'idle' };
  if (panel?.type === 'select') {
    if (pile === panel.from) return { type: 'cancel' };
    const move = movesFrom(view, panel.from).find(({ to }) => to === pile);
    return move ? { type: 'land', move } : { type: 'idle' };
  }
  if (hint?.type === 'move' && hint.from === pile) return { type: 'hinted', move: hint };
  const [move, ...others] = offerOf(view, pile);
  return move ? { type: others.length > 0 ? 'choose' : 'move', move } : { type: 'idle' };
}

const arrowTo = (place: Place): string =>
  typeof place === 'number' ? `→${place + 1}` : place === 'reserve' ? '↓' : '↑';

function signOf({ board }: Display, use: Use): string {
  switch (use.type) {
    case 'idle':
      return IDLE;
    case 'cancel':
      return '✕';
    case 'choose':
      return '…';
    case 'land':
      return twinsAmong(board.view, use.move) ? `◎${placeKey(use.move.to)}` : '◎';
    default:
      return arrowTo(use.move.to);
  }
}

function shortLabel(display: Display, pile: Source, use: Use): string {
  const { buttons } = display.words.board;
  const card = topOf(display.board.view, pile);
  const sign = signOf(display, use);
  if (card) {
    const name = shortCard(card) + (card.startsWith('T') ? '' : FIGURE_SPACE);
    return name + (use.type === 'hinted' ? HINT_MARK : ' ') + sign;
  }
  if (typeof pile === 'number')
    return sign === IDLE ? buttons.pile({ pile: pile + 1 }) : `#${pile + 1} ${sign}`;
  return pile === 'waste' ? buttons.waste : sign === IDLE ? buttons.reserve : `${buttons.reserve} ${sign}`;
}

function spokenLabel(display: Display, pile: Source, use: Use): string {
  const { words, nameOf, board } = display;
  const { spoken } = words.board;
  const place = words.board.placeName({ place: placeKey(pile) });
  const top = topOf(board.view, pile);
  const card = top ? nameOf(top) : spoken.empty;
  switch (use.type) {
    case 'idle':
    case 'cancel':
    case 'choose':
      return spoken[use.type]({ place, card });
    case 'land':
      return spoken.land({ place: placeKey(pile) });
    default: {
      const { to } = use.move;
      const told =
        typeof to === 'number'
          ? spoken.toPile({ card, pile: to + 1 })
          : moveText(display, board.view, use.move);
      return use.type === 'hinted' ? spoken.hinted({ label: told }) : spoken.move({ place, move: told });
    }
  }
}

const colourOf = ({ to }: CardMove): Colour =>
  to === 'foundation' ? 'green' : to === 'reserve' ? 'grey' : 'blue';

export function pileButton(display: Display, pile: Source): Button {
  const { board, hint } = display;
  const use = useOf(display, pile);
  const plain = (display.isSpoken ? spokenLabel : shortLabel)(display, pile, use);
  const label = marked(display, plain, 'move' in use && isFinal(board, use.move));
  const select = showing(board, { type: 'select', from: pile });
  // While a hint shows, it alone has a colour.
  const muted = hint && 'grey';
  switch (use.type) {
    case 'idle':
      return button(label, select, 'grey', false);
    case 'cancel':
      return button(label, showing(board, { type: 'table' }), 'red');
    case 'choose':
      return button(label, select, muted ?? 'blue');
    case 'move':
      return button(label, making(board, use.move), muted ?? colourOf(use.move));
    default:
      return button(label, making(board, use.move), 'green');
  }
}
