import { type CardMove, movesFrom, placeKey, type Source, topOf } from '../../engine/index.ts';
import { isFinal, offerOf } from '../../play/index.ts';
import { type Button, button, type Colour } from '../kit/components.ts';
import type { Display } from '../kit/presentation.ts';
import { shortCard } from '../kit/voice.ts';
import { making, showing } from './buttons.ts';
import { HINT_MARK, marked } from './display.ts';
import { fitted } from './labels.ts';
import { moveText } from './phrasing/moves.ts';

/** A pile's number, as on its coin in the picture. */
const COINS = '①②③④⑤⑥⑦⑧';
const TARGET = '◎';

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

/** What the press does: in full, and for a narrow place. */
function signsOf(use: Use): readonly [string, string] {
  if (!('move' in use)) return use.type === 'cancel' ? ['✕', '✕'] : ['', ''];
  if (use.type === 'choose') return ['…', '..'];
  const { to } = use.move;
  if (use.type !== 'land' && typeof to === 'number') return [`→${to + 1}`, `›${to + 1}`];
  const sign = use.type === 'land' ? TARGET : to === 'reserve' ? '↓' : '↑';
  return [sign, sign];
}

/** Which pile, its top card, and what the press does. Only the waste goes unnamed, so no two read alike. */
function shortLabel(display: Display, pile: Source, use: Use, room: number): string {
  const { words, board } = display;
  const { reserve, waste } = words.board.buttons;
  const card = topOf(board.view, pile);
  const final = marked(display, '', 'move' in use && isFinal(board, use.move));
  const [sign = '', narrow = ''] = signsOf(use).map((each) => each + final);
  if (pile === 'reserve' && (!card || use.type === 'land')) return fitted(room, [reserve, sign]);
  const name = typeof pile === 'number' ? COINS.charAt(pile) : pile === 'reserve' ? reserve.charAt(0) : '';
  if (!card) return pile === 'waste' ? fitted(room, [waste], ['—']) : fitted(room, [name, sign]);
  const mark = use.type === 'hinted' ? HINT_MARK : name;
  const face = shortCard(card);
  const rank = face.slice(0, -2);
  return fitted(room, [mark, face, sign], [mark, face, narrow], [mark, rank, narrow]);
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

export function pileButton(display: Display, pile: Source, room: number): Button {
  const { board, hint } = display;
  const use = useOf(display, pile);
  const label = display.isSpoken
    ? marked(display, spokenLabel(display, pile, use), 'move' in use && isFinal(board, use.move))
    : shortLabel(display, pile, use, room);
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
